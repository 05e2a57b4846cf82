import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { and, desc, eq, isNotNull, lt } from 'drizzle-orm';
import type { NoticeService } from '#config';
import { EventLog, type Recorded } from '#event-log';
import { Projections } from '#projections';
import { foldDestinations, type Known } from './destinations.js';
import { DESTINATIONS_STREAM, type DestinationEvent, type NoticeEvent } from './events.js';
import { foldNotice, noticesProjection, noticeStream, type Notice } from './notice.js';
import { REMEMBERED } from './sender/timing.js';

type Queued = Extract<NoticeEvent, { type: 'notice/queued' }>['data'];
export type Place = NonNullable<Queued['place']>;

export interface Stored {
  readonly notice: Notice;
  readonly queued: Queued;
  readonly version: number;
}

export const queuedEvent = (data: Omit<Queued, 'messageId'>): NoticeEvent => ({
  type: 'notice/queued',
  data: { ...data, messageId: `msg_${randomUUID().replaceAll('-', '')}` },
});

/** Reads notices. The table only says where to look: what is sent is decided from the streams. */
@Injectable()
export class Outbox {
  constructor(
    private readonly log: EventLog,
    private readonly projections: Projections,
  ) {}

  async known(): Promise<Known & { version: number }> {
    const events = await this.log.read<DestinationEvent>(DESTINATIONS_STREAM);
    return { ...foldDestinations(events), version: events.length };
  }

  async read(id: string): Promise<Stored | null> {
    const events: Recorded<NoticeEvent>[] = await this.log.read<NoticeEvent>(id);
    const [first] = events;
    if (first?.type !== 'notice/queued') return null;
    return { notice: foldNotice(events) as Notice, queued: first.data, version: events.length };
  }

  /** The notice that is due first, and those that were tried last, newest first. */
  glance(destination: NoticeService): Promise<{ next: Notice | undefined; recent: Notice[] }> {
    return this.projections.read(noticesProjection, async (queries, table) => {
      const having = (column: typeof table.dueAt) =>
        queries
          .select()
          .from(table)
          .where(and(eq(table.destination, destination), isNotNull(column)));
      const [next] = await having(table.dueAt).orderBy(table.dueAt).limit(1);
      const recent = await having(table.attemptId).orderBy(desc(table.attemptId)).limit(REMEMBERED);
      return { next, recent };
    });
  }

  /** The ids of unfinished notices that nobody has asked for since the event `id`. */
  async openBefore(destination: NoticeService, id: number): Promise<string[]> {
    const rows = await this.projections.read(noticesProjection, (queries, table) =>
      queries
        .select({ id: table.id })
        .from(table)
        .where(
          and(eq(table.destination, destination), isNotNull(table.dueAt), lt(table.askedId, id)),
        ),
    );
    return rows.map((row) => row.id);
  }

  async lastPlace(destination: NoticeService): Promise<Place> {
    const [hint] = await this.projections.read(noticesProjection, (queries, table) =>
      queries
        .select({ number: table.number })
        .from(table)
        .where(and(eq(table.destination, destination), isNotNull(table.number)))
        .orderBy(desc(table.number))
        .limit(1),
    );
    const at = async (number: number): Promise<Place | undefined> =>
      (await this.read(noticeStream(destination, number)))?.queued.place ?? undefined;
    let last = (await at(hint?.number ?? 0)) ?? { number: 0, upTo: 0 };
    for (let next; (next = await at(last.number + 1));) last = next;
    return last;
  }
}
