import { randomUUID } from 'node:crypto';
import { crc32 } from 'node:zlib';
import type { Scope } from '../contract.js';
import type { Copy, Removal } from '../embedded/outbox.js';

/** The one collection of terms, or that of one space's vectors. */
export type Shelf = { space: string; dimensions: number } | 'words';

const text = (name: string, more: object = {}): object => ({
  name,
  data_type: 'VarChar',
  max_length: 512,
  ...more,
});

export function nameOf(prefix: string, shelf: Shelf): string {
  if (shelf === 'words') return `${prefix}__words`;
  return `${prefix}__vectors_${Buffer.from(shelf.space).toString('hex', 0, 8)}_${shelf.dimensions}`;
}

export function isOurs(prefix: string, name: string): boolean {
  return new RegExp(String.raw`^${prefix}__(words|vectors_[\da-f]{16}_\d+)$`).test(name);
}

/** A property that tells a collection from an earlier one of the same name. */
export const EDITION = 'imprimatur.edition';

export function definitionOf(shelf: Shelf): object {
  const fields = [
    text('id', { is_primary_key: true }),
    ...['key', 'document_id', 'version', 'base_id'].map((name) => text(name)),
    { name: 'day', data_type: 'Int64' },
  ];
  const own =
    shelf === 'words'
      ? [
          text('terms', { max_length: 65_535, enable_analyzer: true }),
          { name: 'vector', data_type: 'SparseFloatVector', is_function_output: true },
        ]
      : [{ name: 'vector', data_type: 'FloatVector', dim: shelf.dimensions }];
  const bm25 = { input_field_names: ['terms'], output_field_names: ['vector'], params: {} };
  return {
    fields: [...fields, ...own],
    functions: shelf === 'words' ? [{ name: 'bm25', type: 'BM25', ...bm25 }] : [],
    consistency_level: 'Strong',
    properties: { [EDITION]: randomUUID() },
  };
}

const holdsWords = (name: string): boolean => name.endsWith('__words');

export const metricOf = (name: string): string => (holdsWords(name) ? 'BM25' : 'COSINE');

export function indexOf(name: string): object {
  const type = holdsWords(name) ? 'SPARSE_INVERTED_INDEX' : 'AUTOINDEX';
  return { field_name: 'vector', index_type: type, metric_type: metricOf(name) };
}

/** As codes that no analyser will split. A collision only adds a candidate, which then scores 0. */
export function encodeTerms(terms: readonly string[]): string {
  return terms.map((term) => `t${crc32(term).toString(36)}`).join(' ');
}

const dayOf = (date: string | null): number => Number(date?.replaceAll('-', '') ?? 0);

export function rowOf({ key, piece, documentId, version, baseId, date, content }: Copy): object {
  return {
    id: `${key}:${piece}`,
    key,
    document_id: documentId,
    version,
    base_id: baseId,
    day: dayOf(date),
    ...(typeof content === 'string'
      ? { terms: encodeTerms(content.match(/[^ |]+/g) ?? []) }
      : { vector: Array.from(content) }),
  };
}

export function filterOf({ baseIds, documentIds, from, to }: Scope): string {
  return [
    `base_id in ${JSON.stringify(baseIds)}`,
    documentIds && `document_id in ${JSON.stringify(documentIds)}`,
    (from ?? to) && `day >= ${from ? dayOf(from) : 1}`,
    to && `day <= ${dayOf(to)}`,
  ]
    .filter(Boolean)
    .join(' and ');
}

export function removalFilter({ documentIds, keep }: Removal): string {
  const kept = keep.length > 0 ? ` and version not in ${JSON.stringify(keep)}` : '';
  return `document_id in ${JSON.stringify(documentIds)}${kept}`;
}
