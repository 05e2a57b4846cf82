import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from '@swc/core';
import { packagePath } from '#config';

/** Copies the built product into `folder`, with one source file edited. Returns its command. */
export function editedRelease(
  folder: string,
  path: string,
  edit: (text: string) => string,
): string {
  for (const part of ['dist', 'migrations', 'package.json']) {
    const filter = (file: string): boolean => !/\.(map|d\.ts)$/.test(file);
    cpSync(packagePath(part), join(folder, part), { recursive: true, filter });
  }
  symlinkSync(packagePath('node_modules'), join(folder, 'node_modules'));
  const { code } = transformSync(edit(readFileSync(packagePath(path), 'utf8')), {
    jsc: { target: 'es2023', parser: { syntax: 'typescript' } },
  });
  writeFileSync(join(folder, 'dist', path.replace(/\.ts$/, '.js')), code);
  execFileSync(process.execPath, [packagePath('.scripts/bundle.mjs')], { cwd: folder });
  return join(folder, 'dist/programs/cli.js');
}

/** Fails unless the text to replace is there exactly once. */
export function replaceOnce(text: string, before: string, after: string): string {
  const parts = text.split(before);
  if (parts.length !== 2) throw new Error(`Found ${parts.length - 1} times:\n${before}`);
  return parts.join(after);
}
