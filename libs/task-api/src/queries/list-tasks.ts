import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { and, desc, eq, gte, inArray, lt, lte, or, sql, type Column, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { Projections } from '#projections';
import { pagingShape, toPage, type Page } from '#rest';
import type { TaskSummary } from '../views/summary.js';
import { tasksProjection } from '../views/tasks-projection.js';

const instant = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()], 'must be an ISO 8601 date or time')
  .transform((text) => new Date(text).toISOString())
  .refine((iso) => /^[1-9]\d{3}-/.test(iso), 'must lie between the years 1000 and 9999');

export const TaskFilter = z.strictObject({
  ...pagingShape(50),
  status: z
    .string()
    .regex(/^[a-z_]+(,[a-z_]+){0,19}$/, 'must be statuses, separated by commas')
    .optional()
    .describe('One status, or several separated by commas.'),
  target: z
    .string()
    .regex(/^[\w-]{1,100}$/, 'must be the id of a target')
    .optional(),
  createdFrom: instant.optional(),
  createdBefore: instant.optional(),
});
export type TaskFilter = z.infer<typeof TaskFilter>;

/** Newest first. */
export class ListTasks extends Query<Page<TaskSummary>> {
  constructor(readonly filter: TaskFilter) {
    super();
  }
}

@QueryHandler(ListTasks)
export class ListTasksHandler implements IQueryHandler<ListTasks> {
  constructor(private readonly projections: Projections) {}

  async execute({ filter }: ListTasks): Promise<Page<TaskSummary>> {
    const { cursor, limit, status, target, createdFrom, createdBefore } = filter;
    // In the order of their dates, a page of a range is found without passing all that is newer.
    const dated = createdFrom !== undefined || createdBefore !== undefined;
    const rows = await this.projections.read(tasksProjection, (queries, tasks) =>
      queries
        .select({ position: tasks.position, snapshot: tasks.snapshot })
        .from(tasks)
        .where(
          and(
            cursor === undefined ? undefined : olderThan(cursor, tasks, dated),
            status ? inArray(tasks.status, status.split(',')) : undefined,
            target ? eq(tasks.target, target) : undefined,
            createdFrom ? gte(tasks.createdAt, createdFrom) : undefined,
            createdBefore ? lt(tasks.createdAt, createdBefore) : undefined,
          ),
        )
        .orderBy(...(dated ? [desc(tasks.createdAt)] : []), desc(tasks.position))
        .limit(limit + 1),
    );
    return toPage(
      rows,
      limit,
      (row) => row.position,
      (row) => row.snapshot,
    );
  }
}

function olderThan(
  cursor: number,
  { position, createdAt }: Record<'position' | 'createdAt', Column>,
  dated: boolean,
): SQL | undefined {
  if (!dated) return lt(position, cursor);
  // From the log, since the cursor's task may have been erased from the table.
  const time = sql`(SELECT ts FROM event_log WHERE id = ${cursor})`;
  return and(lte(createdAt, time), or(lt(createdAt, time), lt(position, cursor)));
}
