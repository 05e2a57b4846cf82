// `npm run test:schemathesis -- [--seed N] [--examples N] [--dialect D] [--only OPERATION_REGEX]
// [--phases coverage,fuzzing]`
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Dialect } from '#database';
import { messageOf } from '#errors';
import { ApiDescription } from '../support/api-description.js';
import { dialects } from '../support/stores.js';
import { installSchemathesis } from './install.js';
import { openStage, type Stage } from '../support/stage.js';
import { Subjects } from './subjects.js';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    examples: { type: 'string', default: '25' },
    phases: { type: 'string', default: 'coverage,fuzzing' },
    dialect: { type: 'string' },
    only: { type: 'string', default: '.' },
  },
});

/** Runs Schemathesis in the store's folder, and answers its hooks meanwhile. */
async function fuzz(command: string, stage: Stage, api: ApiDescription): Promise<boolean> {
  const { server, pins, world } = stage;
  const subjects = await Subjects.seed(stage);
  const desk = createServer(({ url = '' }, response) => {
    subjects.for(api.route(url.slice(1))).then(
      (subject) => response.end(JSON.stringify(subject)),
      (error: unknown) => {
        console.error(`No subject for ${url.slice(1)}: ${messageOf(error)}`);
        response.writeHead(500).end();
      },
    );
  });
  await once(desk.listen(0, '127.0.0.1'), 'listening');
  const args = [
    `--config-file=${join(import.meta.dirname, 'schemathesis.toml')}`,
    'run',
    `${server.url}/openapi.json`,
    `--phases=${values.phases}`,
    `--seed=${values.seed}`,
    `--max-examples=${values.examples}`,
    `--include-operation-id-regex=${values.only}`,
  ];
  const env = {
    SCHEMATHESIS_HOOKS: join(import.meta.dirname, 'hooks.py'),
    PYTHONDONTWRITEBYTECODE: '1',
    PYTHONUTF8: '1',
    SUBJECTS_URL: `http://127.0.0.1:${(desk.address() as AddressInfo).port}`,
    PINS: JSON.stringify(pins),
    SEED: values.seed,
    ADMIN_TOKEN: server.token,
  };
  const child = spawn(command, args, { env, cwd: world.store.dataDir, stdio: 'inherit' });
  await once(child, 'exit');
  desk.close();
  return child.exitCode === 0;
}

/** What Schemathesis cannot see: faults in the work that a request set going, and stray calls. */
function unseenFaults({ server, proxy }: Stage): string[] {
  const { stdout, stderr } = server.program;
  const logged = `${stdout}\n${stderr}`.split('\n');
  return [
    ...logged.filter((line) => /"level":"(error|fatal)"|"code":"internal/.test(line)),
    ...proxy.asked.map((target) => `The server asked the proxy for ${target}`),
  ];
}

/** An operation that never succeeded was tried only as far as its refusals. */
function reach({ world }: Stage): string {
  const text = readFileSync(join(world.store.dataDir, 'answers.txt'), 'utf8');
  const answers = [...text.matchAll(/^(\w+) (\d+)$/gm)];
  const unmet = new Set(answers.map(([, operation]) => operation));
  const tried = unmet.size;
  const counts: Record<string, number> = {};
  for (const [, operation, status = ''] of answers) {
    counts[status] = (counts[status] ?? 0) + 1;
    if (status.startsWith('2')) unmet.delete(operation);
  }
  return [
    `${answers.length} requests to ${tried} operations, by status: ${JSON.stringify(counts)}`,
    `${unmet.size} never succeeded: ${[...unmet].join(', ')}`,
  ].join('\n');
}

const command = await installSchemathesis();
for (const dialect of values.dialect ? [values.dialect as Dialect] : dialects) {
  const stage = await openStage(dialect);
  try {
    const hasPassed = await fuzz(command, stage, await ApiDescription.of(stage.server.url));
    const faults = unseenFaults(stage);
    console.log([`\nOn ${dialect}:`, reach(stage), ...faults].join('\n'));
    if (!hasPassed || faults.length > 0) process.exitCode = 1;
  } finally {
    await stage.close();
  }
}
