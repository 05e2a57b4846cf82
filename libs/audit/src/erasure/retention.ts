import { z } from 'zod';
import { eventType, type EventOf, type Recorded } from '#event-log';
import { DELIVERY_UNKNOWN, foldTask, hasEnded, mayBePublished } from '#tasks';

const hold = z.strictObject({ holdId: z.string(), reason: z.string() });

/** They go on the task's own stream, so that no hold can slip in between a check and an erasure. */
export const holdEvents = {
  'audit/hold_placed': eventType(
    hold.describe('The task was put under a legal hold, which keeps it from being erased.'),
  ),
  'audit/hold_released': eventType(hold.describe('A legal hold was released.')),
};
export type HoldEvent = EventOf<typeof holdEvents>;

const Hold = z.object({
  id: z.string(),
  reason: z.string(),
  by: z.string(),
  at: z.string(),
});
type Hold = z.infer<typeof Hold>;

export const Retention = z.object({
  holds: z.array(Hold).describe('The legal holds in force.'),
  retainedUntil: z.string().nullable().describe('Null unless it was, or may have been, published.'),
  obstacles: z.array(z.string()).describe('Why it cannot be erased now. Empty if it can.'),
});
export type Retention = z.infer<typeof Retention>;

const DAY_MS = 86_400_000;

export function retentionOf(events: readonly Recorded[], days: number, now: Date): Retention {
  const task = foldTask(events);
  const holds = holdsOf(events);
  const isOut =
    mayBePublished(task) || task.decisions.some(({ kind }) => kind === DELIVERY_UNKNOWN);
  const since = isOut && events.findLast(({ type }) => MAY_PUBLISH.test(type))?.ts;
  const until = since ? new Date(Date.parse(since) + days * DAY_MS) : null;
  const obstacles = [
    hasEnded(task.status) ? [] : `It is ${task.status}. Only a task that has ended can be erased.`,
    holds.map(({ id, by, reason }) => `It is under legal hold ${id}, by ${by}: ${reason}`),
    until && until > now ? `Published work is kept until ${until.toISOString()}.` : [],
  ].flat();
  return { holds, retainedUntil: until?.toISOString() ?? null, obstacles };
}

const MAY_PUBLISH = /^(delivery\/|human\/approval_resolved$)/;

function holdsOf(events: readonly Recorded[]): Hold[] {
  const holds = new Map<string, Hold>();
  for (const { type, data, actor, ts } of events as readonly Recorded<HoldEvent>[]) {
    if (type === 'audit/hold_released') holds.delete(data.holdId);
    if (type !== 'audit/hold_placed') continue;
    holds.set(data.holdId, { id: data.holdId, reason: data.reason, by: actor, at: ts });
  }
  return [...holds.values()];
}
