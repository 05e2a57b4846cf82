import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import type { Principal } from '#access';
import { Refusal } from '#errors';
import { boundedText, numeral } from '#rest';
import { Bases } from '../bases/bases.js';
import { chunkShape } from '../documents/chunks.js';
import { Day } from '../intake/offer.js';
import { Knowledge } from '../knowledge.js';

export const SearchRequest = z
  .strictObject({
    q: boundedText(2000),
    limit: numeral(1, 100).default(10),
    from: Day.optional().describe('Only documents of this date or later.'),
    to: Day.optional().describe('Only documents of this date or earlier.'),
  })
  .refine(({ from, to }) => !from || !to || from <= to, { path: ['to'], error: 'is before from' });
export type SearchRequest = z.infer<typeof SearchRequest>;

const score = z.number().nullable();

const SearchHit = z
  .object({
    documentId: z.string(),
    baseId: z.string(),
    title: z.string(),
    url: z.string().nullable(),
    date: z.string().nullable(),
    ...chunkShape,
    score: z.number().describe('What the hits are ordered by.'),
    scores: z.object({ lexical: score, dense: score, rerank: score }),
  })
  .meta({ id: 'SearchHit' });

export const SearchResults = z.object({
  items: z.array(SearchHit),
  nextCursor: z.string().nullable().describe('Always null. For more, raise the limit.'),
  notes: z.array(z.string()).describe('What was unavailable or incomplete.'),
});
export type SearchResults = z.infer<typeof SearchResults>;

export class SearchBase extends Query<SearchResults> {
  constructor(
    readonly baseId: string,
    readonly request: SearchRequest,
    readonly reader: Principal,
    readonly patience?: AbortSignal,
  ) {
    super();
  }
}

@QueryHandler(SearchBase)
export class SearchBaseHandler implements IQueryHandler<SearchBase> {
  constructor(
    private readonly bases: Bases,
    private readonly knowledge: Knowledge,
  ) {}

  async execute({ baseId, request, reader, patience }: SearchBase): Promise<SearchResults> {
    const { q: text, ...rest } = request;
    const baseIds = [(await this.bases.open(baseId, reader)).id];
    try {
      const { hits, notes } = await this.knowledge.search({ text, baseIds, ...rest }, patience);
      return { items: hits, nextCursor: null, notes };
    } catch (error) {
      if (!patience?.aborted) throw error;
      throw new Refusal('unavailable', 'The index is still being built from the log.');
    }
  }
}
