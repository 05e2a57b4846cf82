import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { run, USER_CACHE } from '../support/servers/binaries.js';

const VERSION = '4.32.5';

/** The path of the command, which is installed with pip on first use unless `SCHEMATHESIS` names it. */
export async function installSchemathesis(): Promise<string> {
  const given = process.env['SCHEMATHESIS'];
  if (given) return given;
  const venv = join(USER_CACHE, 'imprimatur', `schemathesis-${VERSION}`);
  const command = join(venv, 'bin', 'schemathesis');
  if (existsSync(command)) return command;
  console.error(`Installing Schemathesis ${VERSION} from PyPI in ${venv}`);
  await run('python3', ['-m', 'venv', venv]);
  await run(join(venv, 'bin', 'pip'), ['install', '--quiet', `schemathesis==${VERSION}`]);
  return command;
}
