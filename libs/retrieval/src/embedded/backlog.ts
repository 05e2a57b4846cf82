import type { File } from './file.js';

/** The chunks that some work has yet to be done on. A new name starts from the first chunk. */
export interface Backlog {
  readonly name: string;
  readonly withConfidential: boolean;
  /** It never gets ahead of this one. */
  readonly behind?: Backlog;
}

/** A run of chunk ids, and a condition that selects the backlog's among `chunks c, documents d`. */
export interface Stretch {
  readonly upTo: number;
  readonly condition: string;
}

const nameOf = ({ name, withConfidential, behind }: Backlog): string =>
  `${name} ${withConfidential}${behind ? ` ${nameOf(behind)}` : ''}`;

export function markOf(index: File, backlog: Backlog): number {
  return index.value<number>('SELECT chunk FROM marks WHERE backlog = ?', nameOf(backlog)) ?? 0;
}

export function advance(index: File, backlog: Backlog, upTo: number): void {
  index.run('INSERT OR REPLACE INTO marks VALUES (?, ?)', nameOf(backlog), upTo);
}

/** Null when the backlog is done. */
export function nextStretch(index: File, backlog: Backlog, size: number): Stretch | null {
  const mark = markOf(index, backlog);
  const upTo = index.value<number>(
    'SELECT max(id) FROM (SELECT id FROM chunks WHERE id > ? AND id <= ? ORDER BY id LIMIT ?)',
    mark,
    backlog.behind ? markOf(index, backlog.behind) : Number.MAX_SAFE_INTEGER,
    size,
  );
  if (upTo === null) return null;
  const allowed = backlog.withConfidential ? '' : 'AND NOT d.confidential';
  return { upTo, condition: `c.id > ${mark} AND c.id <= ${upTo} ${allowed}` };
}

export const CHUNKS = 'chunks c CROSS JOIN documents d ON d.id = c.document_id';
