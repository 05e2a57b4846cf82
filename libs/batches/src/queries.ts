import { setImmediate as breathe } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { and, desc, eq, lt, ne } from 'drizzle-orm';
import { holdsAny, type Principal } from '#access';
import { Projections } from '#projections';
import { toPage, type Page, type Paging } from '#rest';
import { ListTasks, type TaskSummary } from '#task-api';
import type { Batch } from './batch.js';
import { Batches } from './batches.js';
import { batchesProjection } from './projection.js';
import { progressOf, summarise, type BatchSummary, type BatchView, type Tally } from './views.js';

const PAGE = 200;

/** A batch's figures count all its tasks, also those that have passed to someone else. */
const COUNTER: Principal = { actor: 'system', roles: ['auditor'] };

@Injectable()
export class BatchQueries {
  constructor(
    private readonly batches: Batches,
    private readonly projections: Projections,
    private readonly queries: QueryBus,
  ) {}

  /** Newest first. */
  async list({ cursor, limit }: Paging, reader: Principal): Promise<Page<BatchSummary>> {
    const rows = await this.projections.read(batchesProjection, (queries, table) =>
      queries
        .select()
        .from(table)
        .where(
          and(
            ne(table.phase, 'upload'),
            holdsAny(reader.roles, ['auditor']) ? undefined : eq(table.owner, reader.actor),
            cursor === undefined ? undefined : lt(table.position, cursor),
          ),
        )
        .orderBy(desc(table.position))
        .limit(limit + 1),
    );
    const { items, nextCursor } = toPage(
      rows,
      limit,
      (row) => row.position,
      (row) => row.streamId,
    );
    const batches = await Promise.all(items.map((id) => this.batches.read(id)));
    return { items: await this.summaries(batches, reader), nextCursor };
  }

  async get(id: string, reader: Principal): Promise<BatchView> {
    const batch = await this.batches.open(id, reader, 'see');
    // Before the tasks are counted, so that a finished batch never shows one as running.
    const [summary] = await this.summaries([batch], reader);
    return { ...(summary as BatchSummary), ...progressOf(batch, await this.tallies(batch)) };
  }

  /** Of the tasks that have not been erased, in the sheet's order. */
  async tallies({ taskIds }: Batch): Promise<Tally[]> {
    const tallies: Tally[] = [];
    for (let from = 0; from < taskIds.length; from += PAGE) {
      const tasks = await this.among(taskIds.slice(from, from + PAGE), COUNTER);
      tallies.push(...tasks.reverse().map(({ id, status, usage }) => ({ id, status, usage })));
      await breathe();
    }
    return tallies;
  }

  private async summaries(batches: readonly Batch[], reader: Principal): Promise<BatchSummary[]> {
    const ids = batches.flatMap(({ taskIds }) => taskIds[0] ?? []);
    const firsts = new Map((await this.among(ids, reader)).map((task) => [task.id, task]));
    return batches.map((batch) => summarise(batch, firsts.get(batch.taskIds[0] ?? '')));
  }

  private async among(among: string[], reader: Principal): Promise<TaskSummary[]> {
    if (among.length === 0) return [];
    return (await this.queries.execute(new ListTasks({ among, limit: among.length }, reader)))
      .items;
  }
}
