import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path from the package's root, which is one level further up once this file is compiled. */
export function packagePath(path: string): string {
  const fromSource = new URL('../../../', import.meta.url);
  const isRoot = existsSync(new URL('package.json', fromSource));
  return fileURLToPath(new URL(path, isRoot ? fromSource : new URL('../', fromSource)));
}

export function productVersion(): string {
  const manifest = readFileSync(packagePath('package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}
