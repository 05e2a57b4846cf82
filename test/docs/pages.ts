import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '#config';

export const read = (path: string): string => readFileSync(packagePath(path), 'utf8');

export const exists = (path: string): boolean => existsSync(packagePath(path));

export const filesIn = (folder: string, pattern: RegExp): string[] =>
  readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name}`.replaceAll('\\', '/'))
    .filter((path) => pattern.test(path));

/** The text of both READMEs and of each page under docs/, by its path. */
export function manualPages(): Map<string, string> {
  const paths = ['README.md', 'README.zh.md', ...filesIn('docs', /^docs\/(?!samples).*\.md$/)];
  return new Map(paths.map((path) => [path, read(path)]));
}
