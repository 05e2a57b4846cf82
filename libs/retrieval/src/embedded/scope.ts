import type { Scope } from '../contract.js';
import type { Value } from './file.js';

/** A condition on `documents AS d`, and the values that it binds. */
export function within({ baseIds, documentIds, from, to }: Scope): [string, ...Value[]] {
  const conditions = Object.entries({
    'd.base_id IN (SELECT value FROM json_each(?))': JSON.stringify(baseIds),
    'd.id IN (SELECT value FROM json_each(?))': documentIds && JSON.stringify(documentIds),
    'd.date >= ?': from,
    'd.date <= ?': to,
  }).flatMap(([sql, value]) => (value === undefined ? [] : { sql, value }));
  return [conditions.map(({ sql }) => sql).join(' AND '), ...conditions.map(({ value }) => value)];
}

/** Joins chunk `id` to its document, through an index that spares reading the chunk's text. */
export const ownerOf = (id: string): string =>
  `CROSS JOIN chunks c INDEXED BY chunks_owner ON c.id = ${id}
   CROSS JOIN documents d ON d.id = c.document_id`;
