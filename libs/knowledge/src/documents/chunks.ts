import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import type { Principal } from '#access';
import { pageAt } from '#documents';
import { pageOf, type Page, type Paging } from '#rest';
import { Retriever } from '#retrieval';
import { Contents } from './contents.js';
import { Documents, type DocumentAddress } from './documents.js';

export const chunkShape = {
  chunk: z.int().describe('Its place in the document, from 0.'),
  start: z.int().describe("An offset in the document's text."),
  end: z.int(),
  heading: z.string().nullable(),
  page: z.int().nullable(),
  text: z.string(),
};

export const Chunk = z.object(chunkShape).meta({ id: 'Chunk' });
export type Chunk = z.infer<typeof Chunk>;

/** The passages that the index makes of a document, in order. */
export class ListChunks extends Query<Page<Chunk>> {
  constructor(
    readonly address: DocumentAddress,
    readonly paging: Paging,
    readonly reader: Principal,
  ) {
    super();
  }
}

@QueryHandler(ListChunks)
export class ListChunksHandler implements IQueryHandler<ListChunks> {
  constructor(
    private readonly documents: Documents,
    private readonly contents: Contents,
    private readonly retriever: Retriever,
  ) {}

  async execute({ address, paging, reader }: ListChunks): Promise<Page<Chunk>> {
    const { document } = await this.documents.open(address, reader);
    const text = (await this.contents.text(document)) ?? '';
    const pages = document.reading?.pages;
    const spans = await this.retriever.chunk(text, pages);
    const chunks = spans.map(({ start, end, heading }, index) => {
      const page = pageAt(pages, start);
      return { chunk: index, start, end, heading, page, text: text.slice(start, end) };
    });
    return pageOf(chunks, paging);
  }
}
