// How long the API takes to answer while documents go in. A folder's files can be added to the mix.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileOf, TestBase } from '../support/knowledge.js';
import { dialects } from '../support/stores.js';
import { World, type Server } from '../support/world.js';
import { prose } from './prose.js';

const DOCUMENTS = 300;
const BATCH = 25;
const PAUSE_MS = 20;

const [folder] = process.argv.slice(2);
const files = [
  ...Array.from({ length: DOCUMENTS }, (_, i) => fileOf(`${i}.md`, prose(`Report ${i}`, 20_000))),
  // It fails to parse, but only after all of it has been logged and read back.
  fileOf('large.pdf', Buffer.alloc(40_000_000, '%PDF-1.7 ')),
  ...(folder
    ? readdirSync(folder).map((name) => fileOf(name, readFileSync(join(folder, name))))
    : []),
];

/** The milliseconds that reading a task took, again and again, until `work` was over. */
async function latencies(server: Server, work: () => Promise<unknown>): Promise<number[]> {
  const { id } = await server.unstarted();
  const times: number[] = [];
  const state = { isOver: false };
  const working = work().finally(() => (state.isOver = true));
  for (; !state.isOver; await sleep(PAUSE_MS)) {
    const began = performance.now();
    await server.client.getTask(id);
    times.push(performance.now() - began);
  }
  await working;
  return times.sort((a, b) => a - b);
}

async function ingest(server: Server): Promise<void> {
  const base = await TestBase.create(server);
  const { knowledge } = server.client;
  for (let from = 0; from < files.length; from += BATCH) {
    await knowledge.addFiles(base.id, files.slice(from, from + BATCH));
  }
  while ((await knowledge.getBase(base.id)).documents.processing > 0) await sleep(200);
  const { ready } = (await knowledge.getBase(base.id)).documents;
  if (ready < DOCUMENTS || (await base.find('report')).length === 0) {
    throw new Error(`Only ${ready} documents are ready, or none is found`);
  }
}

console.log('| Store | While | Seconds | Reads | Median ms | 99th percentile | Slowest |');
console.log(`|${' --- |'.repeat(7)}`);
for (const dialect of dialects) {
  const world = await World.create(dialect);
  try {
    const server = await world.serve();
    const phases = {
      idle: () => sleep(4000),
      [`${files.length} files go in`]: () => ingest(server),
    };
    for (const [name, work] of Object.entries(phases)) {
      const began = performance.now();
      const times = await latencies(server, work);
      const seconds = ((performance.now() - began) / 1000).toFixed(1);
      const at = [0.5, 0.99, 1].map((share) =>
        times[Math.ceil(times.length * share) - 1]?.toFixed(0),
      );
      console.log(`| ${[dialect, name, seconds, times.length, ...at].join(' | ')} |`);
    }
  } finally {
    await world.close();
  }
}
