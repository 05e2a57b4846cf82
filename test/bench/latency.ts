// How much longer than its longest chain of model calls a real article task takes, through REST.
import { readFileSync } from 'node:fs';
import { packagePath } from '#config';
import type { ModelCall } from '#sdk';
import { dialects } from '../support/stores.js';
import { World } from '../support/world.js';

const CALL_MS = 1000;
const TARGET = 1.1;

const briefs = [
  { brief: 'Tidal power at Skerrow Sound', files: ['tidal-power.md', 'tidal-survey.txt'] },
  { brief: '介绍这座图书馆', files: ['library-zh.md'] },
];

/** The most calls that ran one after another. */
function longestChain(calls: readonly ModelCall[]): number {
  const spans = calls.map(
    ({ ts, durationMs }) => [Date.parse(ts), Date.parse(ts) + (durationMs ?? 0)] as const,
  );
  let [chain, freeAt] = [0, 0];
  for (const [start, end] of spans.toSorted((a, b) => a[1] - b[1])) {
    if (start >= freeAt) [chain, freeAt] = [chain + 1, end];
  }
  return chain;
}

console.log(
  '| Store | Brief | Calls | Longest chain | Seconds | Ratio |\n| --- | --- | --- | --- | --- | --- |',
);
for (const dialect of dialects) {
  const world = await World.create(dialect);
  try {
    const server = await world.serve();
    world.model.script({ delayMs: CALL_MS });
    for (const { brief, files } of briefs) {
      const sources = files.map((title) => ({
        title,
        text: readFileSync(packagePath(`docs/samples/${title}`), 'utf8'),
      }));
      const began = performance.now();
      const { id } = await server.client.createTask({ brief, sources, confirmOutline: false });
      for await (const { type, payload } of server.client.followEvents(id)) {
        if (type === 'system/error') throw new Error(String(payload['message']));
        if (type === 'human/approval_requested') break;
      }
      const ms = performance.now() - began;
      const calls = await server.calls(id);
      const chain = longestChain(calls);
      const ratio = ms / (chain * CALL_MS);
      console.log(
        `| ${[dialect, brief, calls.length, chain, (ms / 1000).toFixed(2), ratio.toFixed(3)].join(' | ')} |`,
      );
      if (ratio > TARGET) process.exitCode = 1;
    }
  } finally {
    await world.close();
  }
}
