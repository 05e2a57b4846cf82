import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { and, desc, eq, inArray, lt, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Principal } from '#access';
import { Projections } from '#projections';
import { pagingShape, toPage, type Page } from '#rest';
import { searchable } from '#text';
import { Bases } from '../bases/bases.js';
import { Contents } from './contents.js';
import { Documents, type DocumentAddress } from './documents.js';
import { documentsProjection, Standing } from './projection.js';
import { summaryOf, type DocumentSummary, type DocumentView } from './view.js';

export const DocumentFilter = z.strictObject({
  ...pagingShape(50),
  status: Standing.optional().describe('A withdrawn document matches only "withdrawn".'),
  ids: z.string().max(2500).optional().describe('Only these, separated by commas. Up to 100.'),
  q: z.string().max(200).optional().describe('Words that must all be in the title, name or URL.'),
});
export type DocumentFilter = z.infer<typeof DocumentFilter>;

/** Newest first. */
export class ListDocuments extends Query<Page<DocumentSummary>> {
  constructor(
    readonly baseId: string,
    readonly filter: DocumentFilter,
    readonly reader: Principal,
  ) {
    super();
  }
}

@QueryHandler(ListDocuments)
export class ListDocumentsHandler implements IQueryHandler<ListDocuments> {
  constructor(
    private readonly bases: Bases,
    private readonly projections: Projections,
  ) {}

  async execute({ baseId, filter, reader }: ListDocuments): Promise<Page<DocumentSummary>> {
    const base = await this.bases.open(baseId, reader);
    const { cursor, limit, status, ids, q = '' } = filter;
    const words = searchable(q).match(/\S+/g) ?? [];
    const rows = await this.projections.read(documentsProjection, (queries, documents) =>
      queries
        .select({ position: documents.position, snapshot: documents.snapshot })
        .from(documents)
        .where(
          and(
            eq(documents.baseId, base.id),
            cursor === undefined ? undefined : lt(documents.position, cursor),
            status && eq(documents.standing, status),
            ids === undefined ? undefined : inArray(documents.documentId, ids.split(',')),
            ...words.map((word) => sql`instr(${documents.search}, ${word}) > 0`),
          ),
        )
        .orderBy(desc(documents.position))
        .limit(limit + 1),
    );
    return toPage(
      rows,
      limit,
      (row) => row.position,
      (row) => summaryOf(row.snapshot),
    );
  }
}

export class GetDocument extends Query<DocumentView> {
  constructor(
    readonly address: DocumentAddress,
    readonly reader: Principal,
  ) {
    super();
  }
}

@QueryHandler(GetDocument)
export class GetDocumentHandler implements IQueryHandler<GetDocument> {
  constructor(
    private readonly documents: Documents,
    private readonly contents: Contents,
  ) {}

  async execute({ address, reader }: GetDocument): Promise<DocumentView> {
    const { document } = await this.documents.open(address, reader);
    return { ...summaryOf(document), text: await this.contents.text(document) };
  }
}
