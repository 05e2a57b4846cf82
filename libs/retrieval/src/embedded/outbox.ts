import { CHUNKS, nextStretch, type Backlog } from './backlog.js';
import { versionOf } from './documents.js';
import { floatsOf, type File } from './file.js';

/** A row for another store: a chunk's terms, or the vector of one of its windows. */
export interface Copy {
  readonly key: string;
  readonly piece: number;
  readonly documentId: string;
  readonly version: string;
  readonly baseId: string;
  readonly date: string | null;
  readonly content: string | Float32Array;
}

/** Delete the rows of these documents, but for those of the versions that are kept. */
export interface Removal {
  readonly documentIds: readonly string[];
  readonly keep: readonly string[];
}

type Row = [string, string, string, string, string | null, number, string | Uint8Array];

/** The terms of the next chunks, or their vectors if the backlog is behind one of embedding. */
export function uncopied(
  index: File,
  backlog: Backlog,
  size: number,
): { upTo: number; copies: Copy[] } | null {
  const stretch = nextStretch(index, backlog, size);
  if (!stretch) return null;
  const source = backlog.behind
    ? `v.piece, vector32(v.vector) FROM ${CHUNKS} CROSS JOIN vectors v ON v.chunk = c.id AND v.space = ?`
    : `0, words.terms FROM ${CHUNKS} CROSS JOIN words ON words.rowid = c.id`;
  const rows = index.rows<Row>(
    `SELECT c.key, d.id, d.version, d.base_id, d.date, ${source} WHERE ${stretch.condition}`,
    ...(backlog.behind ? [backlog.behind.name] : []),
  );
  const copies = rows.map(([key, documentId, version, baseId, date, piece, stored]) => {
    const content = typeof stored === 'string' ? stored : floatsOf(stored);
    return { key, piece, documentId, version, baseId, date, content };
  });
  return { upTo: stretch.upTo, copies };
}

export function nextRemoval(index: File, size: number): (Removal & { upTo: number }) | null {
  const sql = 'SELECT id, document_id FROM removals ORDER BY id LIMIT ?';
  const rows = index.rows<[number, string]>(sql, size);
  const upTo = rows.at(-1)?.[0];
  if (upTo === undefined) return null;
  const documentIds = rows.map(([, id]) => id);
  return { upTo, documentIds, keep: documentIds.flatMap((id) => versionOf(index, id) ?? []) };
}
