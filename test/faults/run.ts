// The fault run: `npm run test:faults -- [--seed S] [--tasks N] [--rounds N] [--no-fence]`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { foldTask } from '#tasks';
import { editedRelease, replaceOnce } from '../support/release.js';
import { onExit } from '../support/servers/on-exit.js';
import { check, RULES, type Evidence } from './checker.js';
import { faultRun } from './fault-run.js';

const SHOWN = 5;

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    tasks: { type: 'string', default: '1000' },
    rounds: { type: 'string', default: '4' },
    'no-fence': { type: 'boolean', default: false },
  },
});

/** A build whose runners commit whether or not their claim is the latest. */
function withoutFence(): string {
  const folder = mkdtempSync(join(tmpdir(), 'imprimatur-unfenced-'));
  onExit(() => rmSync(folder, { recursive: true, force: true }));
  return editedRelease(folder, 'libs/engine/src/runs/claim.ts', (text) =>
    replaceOnce(
      replaceOnce(text, 'this.task.claim === this.origin.commandId', 'this.isTaken'),
      'task.claim !== this.origin.commandId',
      'false',
    ),
  );
}

function summary({ rows, tasks, sent, received, posts }: Evidence): string {
  const ends = new Map<string, number>();
  for (const events of tasks.values()) {
    const { status, gate } = foldTask(events);
    const end = gate ? `at ${gate.kind}` : status;
    ends.set(end, (ends.get(end) ?? 0) + 1);
  }
  const types = [...tasks.values()].flat().map(({ type }) => type);
  const count = (type: string): number => types.filter((one) => one === type).length;
  return [
    `${tasks.size} tasks: ${[...ends].map(([end, many]) => `${many} ${end}`).join(', ')}`,
    `${rows.length} events, ${count('task/claimed')} claims, ${count('system/retry')} retries`,
    `${sent.filter(({ acknowledged }) => acknowledged).length} of ${sent.length} commands acknowledged`,
    `${count('agent/request')} requests logged, ${received.length} received, ${posts.length} posts`,
  ].join('\n');
}

const began = performance.now();
const evidence = await faultRun({
  seed: values.seed,
  tasks: Number(values.tasks),
  rounds: Number(values.rounds),
  release: values['no-fence'] ? withoutFence() : undefined,
  tell: (line) => console.log(`${Math.round((performance.now() - began) / 1000)} s, ${line}`),
});
const broken = check(evidence);
console.log(`\n${summary(evidence)}\n`);
for (const rule of Object.keys(RULES)) {
  const cases = broken[rule];
  console.log(cases ? `FAILED ${rule} (${cases.length})` : `ok     ${rule}`);
  for (const one of cases?.slice(0, SHOWN) ?? []) console.log(`         ${one}`);
}
process.exitCode = Object.keys(broken).length > 0 ? 1 : 0;
