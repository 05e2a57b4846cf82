import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { packagePath } from '#config';

const ROOT = packagePath('.');

/** Gives what the command printed, which a failure's message holds too. */
export async function output(cwd: string, command: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(command, args, { cwd })).stdout;
  } catch (error) {
    const { message, stdout } = error as Error & { stdout: string };
    throw new Error(`${message}${stdout}`, { cause: error });
  }
}

async function pack(folder: string): Promise<string> {
  const name = await output(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder);
  return join(folder, name.trim());
}

/** Makes `project` depend on this checkout, packed or, with `INSTALL_FROM=git`, as committed. */
export async function install(project: string): Promise<void> {
  writeFileSync(join(project, 'package.json'), '{"private": true, "type": "module"}');
  const source =
    process.env['INSTALL_FROM'] === 'git' ? `git+${pathToFileURL(ROOT).href}` : await pack(project);
  await output(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
}
