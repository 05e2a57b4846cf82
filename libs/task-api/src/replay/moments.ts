import { z } from 'zod';
import type { Recorded } from '#event-log';
import { cutTo } from '#text';
import type { StreamEvent } from '../task-streams.js';
import { timelineEntry } from '../views/timeline.js';

export const Moment = z
  .object({
    seq: z.int(),
    ts: z.string(),
    type: z.string(),
    actor: z.string(),
    subject: z
      .string()
      .nullable()
      .describe('The stage, role, tool, artifact, status, gate, action or channel that it names.'),
    message: z.string().nullable().describe('Its line of the timeline, up to 300 characters.'),
  })
  .meta({ id: 'Moment' });
export type Moment = z.infer<typeof Moment>;

/** Fields that hold names, never texts. The first that an event has says most about it. */
const SUBJECTS = ['role', 'tool', 'key', 'status', 'kind', 'action', 'channel', 'stage'];
const MAX_LINE = 300;

export const oneLine = (text: string): string =>
  text.length > MAX_LINE ? `${cutTo(text, MAX_LINE)}…` : text;

/** An event without its payload, for anyone who may see the task. */
export function momentOf(event: Recorded<StreamEvent>): Moment {
  const { seq, ts, type, actor } = event;
  const data: Record<string, unknown> = event.data;
  const subject = SUBJECTS.map((field) => data[field]).find((one) => typeof one === 'string');
  const entry = timelineEntry(event);
  return {
    seq,
    ts,
    type,
    actor,
    subject: subject ?? null,
    message: entry && oneLine(entry.message),
  };
}
