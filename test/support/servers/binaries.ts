import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';

export const run = promisify(execFile);

export const USER_CACHE = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');

export interface ServerPackage {
  name: string;
  /** What to ask conda-forge for. */
  spec: string;
  /** The environment variable that may name a folder of programs to use instead. */
  variable: string;
}

/** The folder of a server's programs. They are installed in `cache` on first use. */
export async function binaries(
  { name, spec, variable }: ServerPackage,
  cache = USER_CACHE,
): Promise<string> {
  const given = process.env[variable];
  if (given) return resolve(given);

  const prefix = join(cache, 'imprimatur', name);
  const bin = join(prefix, 'bin');
  // Written last, so that an interrupted install is not taken for a whole one.
  const marker = join(prefix, '.installed');
  if (existsSync(marker)) return bin;

  console.error(`Installing ${spec} from conda-forge in ${prefix}`);
  await rm(prefix, { recursive: true, force: true });
  await mkdir(dirname(prefix), { recursive: true });
  try {
    await run('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', spec]);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    throw new Error(
      `Installing ${spec} needs micromamba on the PATH. ` +
        `Install micromamba, or set ${variable} to a folder with the server's programs.`,
    );
  }
  await writeFile(marker, spec);
  return bin;
}
