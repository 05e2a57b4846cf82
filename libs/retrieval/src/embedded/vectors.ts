import { hashText } from '#text';
import type { Scope } from '../contract.js';
import { windowsOf, type Passage } from '../passage.js';
import { advance, CHUNKS, markOf, nextStretch, type Backlog } from './backlog.js';
import { bytesOf, floatsOf, type File } from './file.js';
import { ownerOf, within } from './scope.js';

export interface Window {
  readonly chunk: number;
  readonly piece: number;
  readonly text: string;
  /** Null while it is not in the cache. */
  vector: Float32Array | null;
}

export interface Unembedded {
  readonly upTo: number;
  readonly windows: Window[];
}

/** A backlog of embedding is named after its space. */
export function unembedded(
  index: File,
  cache: File,
  backlog: Backlog,
  size: number,
): Unembedded | null {
  const stretch = nextStretch(index, backlog, size);
  if (!stretch) return null;
  const windows = index
    .rows<[number, string]>(`SELECT c.id, c.passage FROM ${CHUNKS} WHERE ${stretch.condition}`)
    .flatMap(([chunk, passage]) =>
      windowsOf(JSON.parse(passage) as Passage).map((text, piece) => {
        const sql = 'SELECT vector FROM embeddings WHERE hash = ? AND space = ?';
        const kept = cache.value<Uint8Array>(sql, hashText(text), backlog.name);
        return { chunk, piece, text, vector: kept && floatsOf(kept) };
      }),
    );
  return { upTo: stretch.upTo, windows };
}

/** With `upTo`, those windows complete the backlog so far. One with no vector was refused. */
export function saveVectors(
  index: File,
  cache: File,
  backlog: Backlog,
  windows: readonly Window[],
  upTo: number | null,
): void {
  const space = backlog.name;
  const save = ({ chunk, piece, text, vector }: Window): void => {
    const owner = index.value<string>('SELECT document_id FROM chunks WHERE id = ?', chunk);
    // It was removed, and perhaps forgotten, while the endpoint was at work.
    if (owner === null) return;
    if (!vector) return void index.run('INSERT OR IGNORE INTO refused VALUES (?, ?)', chunk, space);
    const [hash, bytes] = [hashText(text), bytesOf(vector)];
    cache.run('INSERT OR IGNORE INTO uses VALUES (?, ?)', owner, hash);
    cache.run('INSERT OR IGNORE INTO embeddings VALUES (?, ?, ?)', hash, space, bytes);
    // A byte for each dimension ranks as well as four, and there is a quarter as much to read.
    const sql = 'INSERT OR IGNORE INTO vectors VALUES (?, ?, ?, vector8(?))';
    index.run(sql, chunk, space, piece, bytes);
  };
  index.transaction(() => {
    cache.transaction(() => windows.forEach(save));
    if (upTo !== null) advance(index, backlog, upTo);
  });
}

/** An embedding stays if another document has the very same text. */
export function forgetVectors(cache: File, documentId: string): void {
  cache.transaction(() => {
    const used = cache.rows<[string]>(
      'DELETE FROM uses WHERE document_id = ? RETURNING hash',
      documentId,
    );
    cache.run(
      `DELETE FROM embeddings WHERE hash IN (SELECT value FROM json_each(?))
       AND NOT EXISTS (SELECT 1 FROM uses WHERE uses.hash = embeddings.hash)`,
      JSON.stringify(used.flat()),
    );
  });
}

/** How many chunks in the scope a search by meaning cannot see, or not all of. */
export function gapsIn(
  index: File,
  backlog: Backlog,
  scope: Scope,
): { waiting: number; refused: number } {
  const [condition, ...values] = within(scope);
  const count = (from: string, own: string, value: string | number): number =>
    index.value<number>(
      `SELECT count(*) FROM ${from} WHERE ${own} AND ${condition}`,
      value,
      ...values,
    ) ?? 0;
  return {
    waiting: count(`chunks w ${ownerOf('w.id')}`, 'w.id > ?', markOf(index, backlog)),
    refused: count(`refused r ${ownerOf('r.chunk')}`, 'r.space = ?', backlog.name),
  };
}
