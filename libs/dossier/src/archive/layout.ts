import { posix } from 'node:path';
import type { Entry } from '@zip.js/zip.js';
import { fault } from './fault.js';
import { MANIFEST } from './manifest.js';

/** What macOS and Windows leave in a folder that a person has looked at and zipped again. */
const LITTER = /(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini)$|^__MACOSX\/(.*\/)?\._[^/]+$/;

export interface Layout {
  /** By path from the manifest's folder. */
  readonly files: ReadonlyMap<string, Entry>;
  readonly litter: readonly string[];
}

export const added = (name: string): Error =>
  fault(`${name} was added: the manifest does not list it.`);

// PowerShell separates folders with backslashes, and tar begins with "./".
const tidy = (name: string): string => name.replaceAll('\\', '/').replace(/^\.\//, '');

/** Finds the files, which zipping a folder again puts one level down and among others. */
export function layoutOf(entries: readonly Entry[]): Layout {
  const named = entries.map((entry) => ({ entry, name: tidy(entry.filename) }));
  const root = rootOf(named.map(({ name }) => name));
  const [files, litter, folders] = [new Map<string, Entry>(), [] as string[], [] as string[]];
  for (const { entry, name } of named) {
    if (hasSecondName(entry, name, root)) throw fault(`${name} has a second name.`);
    if (entry.directory || name.endsWith('/')) {
      if (entry.uncompressedSize > 0) throw fault(`Something is hidden in the folder ${name}.`);
      folders.push(name);
    } else if (LITTER.test(name)) {
      litter.push(name);
    } else {
      if (!name.startsWith(root)) throw added(name);
      const path = name.slice(root.length);
      if (files.has(path)) throw fault(`${path} is in the archive twice.`);
      files.set(path, entry);
    }
  }
  const sorted = named.map(({ name }) => name).sort();
  const next = new Map(sorted.map((name, index) => [name, sorted[index + 1]]));
  const empty = folders.find((name) => name !== '' && !next.get(name)?.startsWith(name));
  if (empty !== undefined && !empty.startsWith('__MACOSX/')) throw added(empty);
  return { files, litter };
}

function rootOf(names: readonly string[]): string {
  const manifests = names.filter((name) => posix.basename(name) === MANIFEST);
  const [topmost] = manifests.sort((a, b) => a.length - b.length);
  if (topmost !== undefined) return topmost.slice(0, -MANIFEST.length);
  throw fault(`It is a ZIP archive, but not a dossier or a register: it has no ${MANIFEST}.`);
}

/**
 * An entry can carry another name in Unicode, which only some tools use. That is how the name of
 * a Chinese folder is kept, so the two may differ there, but not in the path below it.
 */
function hasSecondName(entry: Entry, name: string, root: string): boolean {
  if (!entry.extraFieldUnicodePath) return false;
  const raw = `/${tidy(Buffer.from(entry.rawFilename).toString('latin1'))}`;
  return !raw.endsWith(`/${name.startsWith(root) ? name.slice(root.length) : name}`);
}
