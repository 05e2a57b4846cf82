// A batch of 1,000 briefs against one of 100, each on a new server, from upload to the last gate.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Dialect } from '#database';
import { briefs } from '../support/sheets.js';
import { dialects } from '../support/stores.js';
import { World } from '../support/world.js';

const [FEW, MANY] = [100, 1000];
const TARGETS = { time: 12, memory: 1.2 };
/** Less than the least share, so that shares have to be taken back as well. */
const TOKENS_EACH = 50_000;

interface Figures {
  readonly upload: number;
  readonly time: number;
  readonly memory: number;
}

async function measure(dialect: Dialect, count: number): Promise<Figures> {
  const world = await World.create(dialect);
  world.model.onCall = () => (world.model.received.length = 0);
  try {
    const { client, program } = await world.serve();
    const began = performance.now();
    const seconds = (): number => (performance.now() - began) / 1000;
    const options = { budget: count * TOKENS_EACH };
    const { batch } = await client.batches.create(briefs('part', count), options);
    const upload = seconds();
    while ((await client.batches.list()).items[0]?.state === 'running') await sleep(100);
    const time = seconds();
    const { byStatus } = await client.batches.get(batch?.id ?? '');
    if (byStatus['awaiting_approval'] !== count) throw new Error(JSON.stringify(byStatus));
    const status = readFileSync(`/proc/${program.child.pid}/status`, 'utf8');
    return { upload, time, memory: Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024 };
  } finally {
    await world.close();
  }
}

const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

row('Store', 'Briefs', 'Upload, s', 'In all, s', 'Peak memory, MB');
row(...Array.from({ length: 5 }, () => '---'));
for (const dialect of dialects) {
  const [few, many] = [await measure(dialect, FEW), await measure(dialect, MANY)];
  for (const [count, { upload, time, memory }] of [[FEW, few] as const, [MANY, many] as const]) {
    row(dialect, count, upload.toFixed(1), time.toFixed(1), memory.toFixed(0));
  }
  const ratios = (['time', 'memory'] as const).map((name) => {
    const ratio = many[name] / few[name];
    if (!(ratio <= TARGETS[name])) process.exitCode = 1;
    return `${ratio.toFixed(2)}× (at most ${TARGETS[name]})`;
  });
  row(dialect, 'ratio', '', ...ratios);
}
