import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { and, desc, eq, gte, inArray, lt, lte, or, sql, type Column, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { holdsAny, type Principal } from '#access';
import { Pipelines } from '#engine';
import { Projections } from '#projections';
import { pagingShape, toPage, type Page } from '#rest';
import { searchable } from '#text';
import { among, holds, involving, merged } from '../signoff/reach.js';
import type { TaskSummary } from '../views/summary.js';
import { tasksProjection } from '../views/tasks-projection.js';
import { inFamily } from './in-family.js';
import { newestIn } from './several-statuses.js';
import { mayBeSharedWith, mayHoldWords } from './task-keys.js';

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
  family: z.enum(['editorial', 'blueprint']).optional().describe('By default, both.'),
  owner: z.string().max(200).optional().describe('An actor, such as user:mei.'),
  batch: z.string().max(100).optional().describe('The id of a batch.'),
  q: z
    .string()
    .max(200)
    .optional()
    .describe('Words, or their beginnings, that must all be in the title, brief or id.'),
  createdFrom: instant.optional(),
  createdBefore: instant.optional(),
});
export type TaskFilter = z.infer<typeof TaskFilter>;

/** Batches lie above this library, and fill this in. */
export abstract class BatchMembers {
  /** None, if there is no such batch. */
  abstract taskIdsOf(batchId: string): Promise<readonly string[]>;
}

/** Those that the reader may see, newest first. */
export class ListTasks extends Query<Page<TaskSummary>> {
  constructor(
    readonly filter: TaskFilter & { readonly among?: string[] },
    readonly reader: Principal,
  ) {
    super();
  }
}

@QueryHandler(ListTasks)
export class ListTasksHandler implements IQueryHandler<ListTasks> {
  constructor(
    private readonly projections: Projections,
    private readonly batches: BatchMembers,
    private readonly pipelines: Pipelines,
  ) {}

  async execute({ filter, reader }: ListTasks): Promise<Page<TaskSummary>> {
    const { cursor, limit, status, target, owner, q = '', createdFrom, createdBefore } = filter;
    // In the order of their dates, a page of a range is found without passing all that is newer.
    const dated = createdFrom !== undefined || createdBefore !== undefined;
    const seesAll = holdsAny(reader.roles, ['auditor']);
    const [worded, shared] = await Promise.all([
      mayHoldWords(this.projections, q),
      seesAll ? undefined : mayBeSharedWith(this.projections, reader.actor),
    ]);
    const batched = filter.batch ? await this.batches.taskIdsOf(filter.batch) : undefined;
    const statuses = [...new Set(status?.split(','))];
    // Any of these has an index of its own, which a query for each status would go through again.
    const narrowed = dated || Boolean(target || owner || worded || filter.among || batched);
    const results = await this.projections.read(tasksProjection, (queries, tasks) => {
      const wanted = and(
        cursor === undefined ? undefined : olderThan(cursor, tasks, dated),
        target ? eq(tasks.target, target) : undefined,
        among(tasks.taskId, filter.among),
        among(tasks.taskId, worded),
        among(tasks.taskId, batched),
        filter.family && inFamily(tasks.target, filter.family, this.pipelines.builtIn),
        owner ? eq(tasks.owner, owner) : undefined,
        createdFrom ? gte(tasks.createdAt, createdFrom) : undefined,
        createdBefore ? lt(tasks.createdAt, createdBefore) : undefined,
        ...(searchable(q).match(/\S+/g) ?? []).map((word) => holds(tasks.search, word)),
      );
      const within = (scope: SQL | undefined): SQL | undefined =>
        and(scope, wanted, status ? inArray(tasks.status, statuses) : undefined);
      const across = (scope?: SQL): SQL | undefined =>
        statuses.length > 1 && !narrowed
          ? newestIn(statuses, tasks, and(scope, wanted), limit + 1)
          : within(scope);
      const offered = reader.roles.includes('approver') ? [eq(tasks.isOffered, true)] : [];
      const lists = seesAll
        ? [across()]
        : [...involving(reader.actor, tasks, shared).map(within), ...offered.map(across)];
      return Promise.all(
        lists.map((where) =>
          queries
            .select({ position: tasks.position, snapshot: tasks.snapshot })
            .from(tasks)
            .where(where)
            .orderBy(...(dated ? [desc(tasks.createdAt)] : []), desc(tasks.position))
            .limit(limit + 1),
        ),
      );
    });
    const timeOf = ({ createdAt }: TaskSummary): number => (dated ? Date.parse(createdAt) : 0);
    const rows = merged(
      results,
      (a, b) => timeOf(b.snapshot) - timeOf(a.snapshot) || b.position - a.position,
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
