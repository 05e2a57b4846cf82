import type { Embedding, Scope, Scored } from '../contract.js';
import { bytesOf, type File } from './file.js';
import { within } from './scope.js';

/** The nearest window holds the answer, and the rest say whether the chunk is on the subject. */
const NEAREST_WEIGHT = 0.75;

function packed(index: File, { vector }: Embedding): Buffer {
  return Buffer.from(index.value<Uint8Array>('SELECT vector8(?)', bytesOf(vector)) ?? []);
}

/** Compares the query with every window in the scope, straight from the file. */
export function nearest(index: File, query: Embedding, scope: Scope, limit: number): string[] {
  const [condition, ...values] = within(scope);
  const rows = index.rows<[string]>(
    `SELECT c.key FROM (
       SELECT v.chunk, vector_distance_cos(v.vector, ?) AS distance FROM documents d
       CROSS JOIN vectors v ON v.chunk BETWEEN d.first_chunk AND d.last_chunk AND v.space = ?
       WHERE ${condition} ORDER BY distance LIMIT ?
     ) near CROSS JOIN chunks c ON c.id = near.chunk`,
    packed(index, query),
    query.space,
    ...values,
    limit,
  );
  return rows.flat();
}

/** Scores chunks by the cosine of every one of their windows, best first. */
export function scoreMeaning(index: File, query: Embedding, keys: readonly string[]): Scored[] {
  const rows = index.rows<[string, number]>(
    `SELECT key, 1 - ${NEAREST_WEIGHT} * min(distance) - ${1 - NEAREST_WEIGHT} * avg(distance) AS score
     FROM (
       SELECT c.key, vector_distance_cos(v.vector, ?) AS distance FROM json_each(?) wanted
       CROSS JOIN chunks c ON c.key = wanted.value
       CROSS JOIN vectors v ON v.chunk = c.id AND v.space = ?
     ) GROUP BY key HAVING score NOT NULL ORDER BY score DESC`,
    packed(index, query),
    JSON.stringify([...new Set(keys)]),
    query.space,
  );
  return rows.map(([key, score]) => ({ key, score }));
}
