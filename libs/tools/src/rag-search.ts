import { z } from 'zod';
import type { Library } from './references.js';
import type { Contract, Implementation } from './tool.js';

const RagQuery = z.object({
  text: z.string().min(1),
  baseIds: z.array(z.string()),
  documentIds: z.array(z.string()).optional(),
  from: z.string().optional(),
  to: z.string().optional(),
  limit: z.int().min(1).max(50),
  /** A higher one searches again, where the logged result would otherwise stand. */
  retry: z.int().optional(),
});
export type RagQuery = z.infer<typeof RagQuery>;

const score = z.number().nullable();

const Passage = z.object({
  documentId: z.string(),
  baseId: z.string(),
  title: z.string(),
  url: z.string().nullable(),
  date: z.string().nullable(),
  page: z.int().nullable(),
  start: z.int(),
  end: z.int(),
  heading: z.string().nullable(),
  text: z.string(),
  scores: z.object({ lexical: score, dense: score, rerank: score }),
});
export type Passage = z.infer<typeof Passage>;

const Passages = z.object({ hits: z.array(Passage), notes: z.array(z.string()) });
type Passages = z.infer<typeof Passages>;

export const ragSearch: Contract<RagQuery, Passages> = {
  name: 'rag_search',
  input: RagQuery,
  result: Passages,
};

export const searchLibrary = (library: Library): Implementation<RagQuery, Passages> => ({
  reach: 'internal',
  call: ({ retry: _retry, ...query }, { confidential, signal }) =>
    library.search({ ...query, confidential }, signal),
});
