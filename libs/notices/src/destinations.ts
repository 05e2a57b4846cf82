import { createHmac } from 'node:crypto';
import type { NoticeDestination, NoticeService } from '#config';
import type { Recorded } from '#event-log';
import type { DestinationEvent } from './events.js';

export type Marks = Partial<Record<NoticeService, string>>;

/** What the log knows of the destinations. */
export interface Known {
  readonly marks: Marks;
  /** By destination, the id of the last event that is the past to it. */
  readonly since: Partial<Record<NoticeService, number>>;
  /** The id of the latest import's event, or 0. */
  readonly restoredId: number;
}

/** They tell a changed URL, and are keyed so that nobody can test a guess at one. */
export function marksOf(destinations: readonly NoticeDestination[], secretKey: string): Marks {
  const mark = (url: string): string =>
    createHmac('sha256', secretKey).update(`notice ${url}`).digest('hex').slice(0, 16);
  return Object.fromEntries(destinations.map(({ name, url }) => [name, mark(url)]));
}

export function foldDestinations(events: readonly Recorded<DestinationEvent>[]): Known {
  return events.reduce(evolve, { marks: {}, since: {}, restoredId: 0 });
}

function evolve(known: Known, { type, data, id }: Recorded<DestinationEvent>): Known {
  if (type === 'notice/restored') {
    const names = Object.keys(known.since);
    return { ...known, since: Object.fromEntries(names.map((name) => [name, id])), restoredId: id };
  }
  const since = (Object.keys(data.marks) as NoticeService[]).map((name) => {
    const isSame = known.marks[name] === data.marks[name];
    return [name, isSame ? known.since[name] : data.after] as const;
  });
  return { ...known, marks: data.marks, since: Object.fromEntries(since) };
}
