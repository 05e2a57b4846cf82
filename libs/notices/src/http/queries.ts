import { Inject } from '@nestjs/common';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { and, desc, eq, inArray, lt } from 'drizzle-orm';
import { z } from 'zod';
import type { NoticeDestination } from '#config';
import { Projections } from '#projections';
import { pagingShape, toPage, type Page } from '#rest';
import { tasksProjection } from '#task-api';
import { cutTo } from '#text';
import { Service } from '../events.js';
import { noticesProjection, NoticeStatus } from '../notice.js';
import { Outbox } from '../outbox.js';
import { standingOf } from '../sender/timing.js';
import { SETUP, type Setup } from '../setup.js';
import { isoOf, toView, type DestinationView, type NoticeView } from './views.js';

export const NoticeFilter = z.strictObject({
  ...pagingShape(50),
  status: NoticeStatus.optional(),
  destination: Service.optional(),
});
export type NoticeFilter = z.infer<typeof NoticeFilter>;

export class ListNotices extends Query<Page<NoticeView>> {
  constructor(readonly filter: NoticeFilter) {
    super();
  }
}

@QueryHandler(ListNotices)
export class ListNoticesHandler implements IQueryHandler<ListNotices> {
  constructor(
    @Inject(SETUP) private readonly setup: Setup,
    private readonly projections: Projections,
  ) {}

  async execute({ filter }: ListNotices): Promise<Page<NoticeView>> {
    // The table is kept only while there is a destination.
    if (this.setup.settings.destinations.length === 0) return { items: [], nextCursor: null };
    const { cursor, limit, status, destination } = filter;
    const rows = await this.projections.read(noticesProjection, (queries, table) =>
      queries
        .select()
        .from(table)
        .where(
          and(
            cursor === undefined ? undefined : lt(table.position, cursor),
            status && eq(table.status, status),
            destination && eq(table.destination, destination),
          ),
        )
        .orderBy(desc(table.position))
        .limit(limit + 1),
    );
    const titles = await this.titlesOf(rows.flatMap(({ taskId }) => taskId ?? []));
    return toPage(
      rows,
      limit,
      (row) => row.position,
      (row) => toView(row, titles.get(row.taskId)),
    );
  }

  private async titlesOf(ids: string[]): Promise<Map<string | null, string>> {
    if (ids.length === 0) return new Map();
    const rows = await this.projections.read(tasksProjection, (queries, table) =>
      queries.select().from(table).where(inArray(table.taskId, ids)),
    );
    return new Map(
      rows.map(({ taskId, brief, snapshot }) => [taskId, cutTo(snapshot.title ?? brief, 200)]),
    );
  }
}

export class ListDestinations extends Query<DestinationView[]> {}

@QueryHandler(ListDestinations)
export class ListDestinationsHandler implements IQueryHandler<ListDestinations> {
  constructor(
    @Inject(SETUP) private readonly setup: Setup,
    private readonly outbox: Outbox,
  ) {}

  execute(): Promise<DestinationView[]> {
    return Promise.all(this.setup.settings.destinations.map((one) => this.viewOf(one)));
  }

  private async viewOf({ name, secrets }: NoticeDestination): Promise<DestinationView> {
    const { since } = await this.outbox.known();
    const { recent } = await this.outbox.glance(name);
    const { latest, isGone, pausedUntil } = standingOf(recent, since[name] ?? Infinity);
    const isPaused = pausedUntil > Date.now();
    return {
      name,
      signed: secrets.length > 0,
      state: isGone ? 'gone' : isPaused ? 'paused' : 'on',
      pausedUntil: isoOf(isPaused ? pausedUntil : null),
      attemptedAt: isoOf(latest?.attemptedAt ?? null),
      problem: latest?.problem ?? null,
    };
  }
}
