import { readdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';

const DOCUMENT = /\.(pdf|docx|x?html?|md|markdown|txt)$/i;
/** Dot files, and the lock files that Word keeps beside an open document. */
const HIDDEN = /^(\.|~\$)/;

export interface Found {
  /** With those that cannot be read, which fail when their turn comes. */
  readonly files: string[];
  /** In a folder, and of no known kind. */
  readonly skipped: string[];
}

/** A file that is named is always tried. Links to folders are not followed, so no walk is endless. */
export async function findFiles(paths: readonly string[]): Promise<Found> {
  const [files, skipped] = [new Map<string, string>(), [] as string[]];
  const take = (path: string): void => void files.set(resolve(path), path);
  const walk = async (folder: string): Promise<void> => {
    const entries = await readdir(folder, { withFileTypes: true }).catch(() => take(folder));
    for (const entry of entries?.sort((a, b) => (a.name < b.name ? -1 : 1)) ?? []) {
      const path = join(folder, entry.name);
      if (HIDDEN.test(entry.name)) continue;
      if (entry.isDirectory()) await walk(path);
      else if (DOCUMENT.test(entry.name)) take(path);
      else skipped.push(path);
    }
  };
  for (const path of paths) {
    if ((await stat(path).catch(() => undefined))?.isDirectory()) await walk(path);
    else take(path);
  }
  return { files: [...files.values()], skipped };
}
