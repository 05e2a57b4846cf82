// Usage: npm run bench:retrieval -- [--dimensions 768] [--small 10000] [--large 100000]
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { parseArgs } from 'node:util';
import { parseSettings } from '#config';
import { Retriever, type Query } from '#retrieval';
import { ModelServices } from '../../support/model-services.js';
import { COMMON_WORDS } from '../prose.js';
import { CHUNKS_A_DOCUMENT, documentAt, wordAt } from './corpus.js';

const QUESTIONS = 200;
const MOST_SLOWDOWN = 3;
const MOST_MEGABYTES = 1500;

const { values } = parseArgs({
  options: {
    small: { type: 'string', default: '10000' },
    large: { type: 'string', default: '100000' },
    // 0 leaves the vectors out.
    dimensions: { type: 'string', default: '768' },
  },
});
const folder = mkdtempSync(join(tmpdir(), 'imprimatur-bench-'));
const delay = monitorEventLoopDelay({ resolution: 5 });
const megabytes = (): number => Math.round(process.resourceUsage().maxRSS / 1024);
const open = (more: Record<string, string> = {}): Retriever =>
  new Retriever(parseSettings({ DATA_DIR: folder, ...more }), (text) => text);

/** Prints the time for each of `count`, and returns its processor time, which load disturbs least. */
async function timed(name: string, count: number, work: () => Promise<unknown>): Promise<number> {
  const [began, used] = [performance.now(), process.cpuUsage()];
  delay.reset();
  await work();
  const { user, system } = process.cpuUsage(used);
  const [wall, cpu] = [(performance.now() - began) / count, (user + system) / 1000 / count];
  const loop = `longest event-loop delay ${Math.round(delay.max / 1e6)} ms`;
  console.log(`  ${name}: ${wall.toFixed(2)} ms (processor ${cpu.toFixed(2)} ms), ${loop}`);
  return cpu;
}

async function ask(
  retriever: Retriever,
  documents: number,
  count: number,
  mode: Query['mode'],
): Promise<number> {
  // An odd step, so that the languages are asked in proportion.
  const step = Math.floor(documents / count) | 1;
  const made = Array.from({ length: count }, (_, at) => documentAt((at * step) % documents));
  let found = 0;
  const cpu = await timed(`${mode} search`, count, async () => {
    for (const { document, question } of made) {
      const { hits } = await retriever.search({
        text: question.text,
        baseIds: ['bench'],
        limit: 5,
        mode,
      });
      if (hits.some((hit) => hit.documentId === document.id && hit.chunk === question.chunk))
        found++;
    }
  });
  console.log(`  the question's own chunk is in the first five: ${found} of ${count}`);
  return cpu;
}

function printSize(): void {
  const files = join(folder, 'retrieval');
  const bytes = readdirSync(files).reduce((sum, name) => sum + statSync(join(files, name)).size, 0);
  console.log(`  peak memory ${megabytes()} MB, files ${Math.round(bytes / 2 ** 20)} MB`);
}

async function byWords(from: number, to: number): Promise<number> {
  console.log(`${to * CHUNKS_A_DOCUMENT} chunks`);
  const retriever = open();
  await timed('making and indexing a chunk', (to - from) * CHUNKS_A_DOCUMENT, async () => {
    for (let at = from; at < to; at++) await retriever.put(documentAt(at).document);
  });
  await retriever.close();

  const restarted = open();
  const search = (text: string): Promise<unknown> =>
    restarted.search({ text, baseIds: ['bench'], limit: 5 });
  await timed('first search after a restart', 1, () => search(documentAt(0).question.text));
  const cpu = await ask(restarted, to, QUESTIONS, 'lexical');
  await timed('search for one of the commonest words alone', 10, async () => {
    for (let rank = 0; rank < 10; rank++) await search(wordAt(COMMON_WORDS.length + rank, false));
  });
  printSize();
  await restarted.close();
  return cpu;
}

async function byMeaning(documents: number, dimensions: number): Promise<void> {
  console.log(`With vectors of ${dimensions} dimensions, from a stand-in in this process`);
  const services = await ModelServices.start();
  services.dimensions = dimensions;
  services.rule = () => void (services.sent = []);
  const retriever = open(services.embedding);
  await timed('embedding a chunk', documents * CHUNKS_A_DOCUMENT, () => retriever.catchUp());
  await ask(retriever, documents, 10, 'hybrid');
  await timed('erasing a document', 1, () => retriever.remove('d0', { forget: true }));
  printSize();
  await retriever.close();
  await services.close();
}

delay.enable();
try {
  const documentsFor = (chunks: string): number => Math.ceil(Number(chunks) / CHUNKS_A_DOCUMENT);
  const [small, large] = [documentsFor(values.small), documentsFor(values.large)];
  const before = await byWords(0, small);
  const slowdown = (await byWords(small, large)) / before;
  if (Number(values.dimensions) > 0) await byMeaning(large, Number(values.dimensions));
  console.log(
    `A lexical search takes ${slowdown.toFixed(2)} times as long (at most ${MOST_SLOWDOWN})`,
  );
  console.log(`Peak memory is ${megabytes()} MB (at most ${MOST_MEGABYTES})`);
  if (slowdown > MOST_SLOWDOWN || megabytes() > MOST_MEGABYTES) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
