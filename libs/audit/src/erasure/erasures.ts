import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { desc, lt } from 'drizzle-orm';
import { z } from 'zod';
import type { ColumnKit } from '#database';
import { ERASED, type ErasureEvent, type Recorded } from '#event-log';
import { Projections, type EntryProjection } from '#projections';
import { toPage, type Page, type Paging } from '#rest';
import { isTaskId } from '#tasks';

export const Erasure = z.object({
  taskId: z.string(),
  by: z.string(),
  at: z.string(),
  reason: z.string(),
});
export type Erasure = z.infer<typeof Erasure>;

export function toErasure({ streamId, actor, ts, data }: Recorded<ErasureEvent>): Erasure {
  return { taskId: streamId, by: actor, at: ts, reason: data.reason };
}

const columns = (kit: ColumnKit) => ({
  taskId: kit.id('task_id').notNull(),
  position: kit.int('position').notNull(),
  erasure: kit.json<Erasure>('erasure').notNull(),
});

export const erasuresProjection: EntryProjection<ReturnType<typeof columns>, ErasureEvent> = {
  name: 'erasures',
  version: 1,
  columns,
  primaryKey: ['taskId'],
  indexes: [{ on: ['position'] }],
  types: [ERASED],
  texts: ['reason'],
  entries(event) {
    const { streamId: taskId, id: position } = event;
    // Documents are erased too.
    return isTaskId(taskId) ? [{ taskId, position, erasure: toErasure(event) }] : [];
  },
};

/** Newest first. */
export class ListErasures extends Query<Page<Erasure>> {
  constructor(readonly paging: Paging) {
    super();
  }
}

@QueryHandler(ListErasures)
export class ListErasuresHandler implements IQueryHandler<ListErasures> {
  constructor(private readonly projections: Projections) {}

  async execute({ paging: { cursor, limit } }: ListErasures): Promise<Page<Erasure>> {
    const rows = await this.projections.read(erasuresProjection, (queries, erasures) =>
      queries
        .select()
        .from(erasures)
        .where(cursor === undefined ? undefined : lt(erasures.position, cursor))
        .orderBy(desc(erasures.position))
        .limit(limit + 1),
    );
    return toPage(
      rows,
      limit,
      (row) => row.position,
      (row) => row.erasure,
    );
  }
}
