import { z } from 'zod';
import { EndpointFault } from './endpoint.js';

// Checking each number with the schema would take longer than the request.
const numbers = z.custom<number[]>((value) => Array.isArray(value));
const Embeddings = z.object({
  data: z.array(z.object({ index: z.int().nullish(), embedding: z.union([z.string(), numbers]) })),
});
const Ranking = z.object({
  results: z.array(z.object({ index: z.int(), relevance_score: z.number() })),
});

/** Some servers answer with numbers whichever encoding was asked for. */
export function readVectors(reply: unknown, count: number): Float32Array[] {
  const items = Embeddings.safeParse(reply).data?.data ?? [];
  const vectors = inOrder(items, count, 'an embedding').map(({ embedding }) =>
    typeof embedding === 'string' ? decode(embedding) : Float32Array.from(embedding),
  );
  const isUsable = (vector: Float32Array): boolean =>
    vector.length === vectors[0]?.length && vector.every(Number.isFinite) && vector.some(Boolean);
  if (vectors.every(isUsable)) return vectors;
  // It may be one odd input that the model has no answer for.
  throw new EndpointFault('rejected', 'its vectors are empty, not numbers, or of unlike lengths');
}

export function readRelevance(reply: unknown, count: number): number[] {
  const items = Ranking.safeParse(reply).data?.results ?? [];
  return inOrder(items, count, 'a score').map((item) => item.relevance_score);
}

function inOrder<T extends { index?: number | null | undefined }>(
  items: T[],
  count: number,
  what: string,
): T[] {
  const byIndex = new Map(items.map((item, place) => [item.index ?? place, item]));
  const ordered = Array.from({ length: count }, (_, index) => byIndex.get(index) ?? []).flat();
  if (ordered.length === count && items.length === count) return ordered as T[];
  throw new EndpointFault('rejected', `its reply does not hold ${what} for each text`);
}

function decode(base64: string): Float32Array {
  const bytes = Uint8Array.from(Buffer.from(base64, 'base64'));
  return bytes.length % 4 === 0 ? new Float32Array(bytes.buffer) : new Float32Array();
}
