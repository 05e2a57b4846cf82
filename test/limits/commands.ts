import { rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Stage } from '../support/stage.js';
import { rezipped } from '../support/zip.js';
import { spaces } from './files.js';
import { HEAP, many, MIB, PARSING_MS, type Limit } from './limit.js';

/** A `length` beyond the content is filled with NULs, which take no room on disk. */
async function run(
  { world }: Stage,
  args: string[],
  content: Buffer,
  length = content.length,
): Promise<string> {
  const path = join(world.store.dataDir, 'given');
  writeFileSync(path, content);
  truncateSync(path, length);
  const program = world.cli([...args, path], HEAP);
  const code = await program.finish();
  rmSync(path);
  return `${code} ${program.stdout}${program.stderr}`;
}

const NOTHING = Buffer.alloc(0);

/** Of the files that the command line checks. */
export const COMMAND_LIMITS: readonly Limit[] = [
  {
    name: "an exported log's line",
    sizes: [40 * MIB + 1, 8000 * MIB],
    names: /40 MiB/,
    send: (stage, size) => run(stage, ['log', 'verify', '--file'], NOTHING, size),
  },
  {
    name: 'kept checkpoints',
    sizes: [256 * MIB + 1, 8000 * MIB],
    names: /256 MiB/,
    send: (stage, size) => run(stage, ['log', 'verify', '--checkpoint'], NOTHING, size),
  },
  ...[
    ['write', 'Tides', '--source'],
    ['write', 'Tides', '--draft'],
    ['batch', 'preview'],
    ['catalog', 'import'],
  ].map((args): Limit => ({
    name: `the file of ${args.join(' ')}`,
    sizes: [50_000_001, 1500 * MIB, 8000 * MIB],
    names: /50 MB|8,000,000/,
    send: (stage, size) => run(stage, args, NOTHING, size),
  })),
  {
    name: 'a dossier',
    sizes: [16 * 1024 * MIB + 1, 1024 * 1024 * MIB],
    names: /16 GiB/,
    send: (stage, size) => run(stage, ['verify'], NOTHING, size),
  },
  {
    name: "a dossier's entries",
    sizes: [50_001, 65_000],
    names: /50,000/,
    budgetMs: PARSING_MS,
    send: (stage, count) =>
      run(stage, ['verify'], rezipped(many(count, (at) => [`${at}`, NOTHING]))),
  },
  {
    name: "a dossier's file",
    sizes: [269, 4000],
    names: /256 MiB/,
    send: (stage, megabytes) => run(stage, ['verify'], rezipped([spaces('MANIFEST', megabytes)])),
  },
  {
    name: 'a dossier unpacked',
    sizes: [5, 400],
    names: /1 GiB plus 100 times/,
    send(stage, count) {
      const [, data, quirks] = spaces('', 250);
      return run(stage, ['verify'], rezipped(many(count, (at) => [`${at}`, data, quirks ?? {}])));
    },
  },
];
