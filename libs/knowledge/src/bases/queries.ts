import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { count, inArray } from 'drizzle-orm';
import { z } from 'zod';
import type { Principal } from '#access';
import { Projections } from '#projections';
import { documentsProjection, Standing } from '../documents/projection.js';
import { mayAdd, mayManage } from './base.js';
import { Bases } from './bases.js';

export const BaseView = z
  .object({
    id: z.string(),
    name: z.string(),
    owner: z.string(),
    readers: z.union([z.literal('everyone'), z.array(z.string())]),
    confidential: z.boolean(),
    documents: z
      .object({ processing: z.int(), ready: z.int(), failed: z.int(), withdrawn: z.int() })
      .describe('How many there are. A withdrawn one counts only as that.'),
    may: z.object({ add: z.boolean(), manage: z.boolean() }).describe('What the caller may do.'),
  })
  .meta({ id: 'KnowledgeBase' });
export type BaseView = z.infer<typeof BaseView>;

/** All that the reader may see, oldest first, or only the one named. */
export class ListBases extends Query<BaseView[]> {
  constructor(
    readonly reader: Principal,
    readonly only?: string,
  ) {
    super();
  }
}

@QueryHandler(ListBases)
export class ListBasesHandler implements IQueryHandler<ListBases> {
  constructor(
    private readonly bases: Bases,
    private readonly projections: Projections,
  ) {}

  async execute({ reader, only }: ListBases): Promise<BaseView[]> {
    const bases =
      only === undefined ? await this.bases.readBy(reader) : [await this.bases.open(only, reader)];
    const ids = bases.map(({ id }) => id);
    const totals = await this.projections.read(documentsProjection, (queries, documents) =>
      queries
        .select({ baseId: documents.baseId, standing: documents.standing, total: count() })
        .from(documents)
        .where(inArray(documents.baseId, ids))
        .groupBy(documents.baseId, documents.standing),
    );
    return bases.map((base) => {
      const documents = { processing: 0, ready: 0, failed: 0, withdrawn: 0 };
      for (const { baseId, standing, total } of totals) {
        if (baseId === base.id) documents[Standing.parse(standing)] = total;
      }
      const may = { add: mayAdd(base, reader), manage: mayManage(base, reader) };
      return { ...base, documents, may };
    });
  }
}
