import { z } from 'zod';
import type { Recorded } from '#event-log';
import { evolveTask, hasEnded, initialTask, isRunnable } from '#tasks';

export const TimeSpent = z.object({
  totalMs: z.int().describe('From the creation to the last event, or to the end of the task.'),
  workingMs: z.int().describe('In stages.'),
  waitingMs: z.int().describe('For people: at a gate, after a failure, or before the start.'),
  otherMs: z.int().describe('In the queue, between stages, and delivering.'),
});
export type TimeSpent = z.infer<typeof TimeSpent>;

/** Gives the time between each two events to whatever the task was doing then. */
export function timeSpent(events: readonly Recorded[]): {
  time: TimeSpent;
  byStage: Map<string, number>;
} {
  const time = { totalMs: 0, workingMs: 0, waitingMs: 0, otherMs: 0 };
  const byStage = new Map<string, number>();
  const task = initialTask();
  let clock = Date.parse(events[0]?.ts ?? '');
  for (const event of events) {
    // Machines' clocks differ, so a later event can bear an earlier time.
    const ms = Math.max(Date.parse(event.ts) - clock, 0);
    clock += ms;
    time.totalMs += ms;
    time[!isRunnable(task) ? 'waitingMs' : task.stage === null ? 'otherMs' : 'workingMs'] += ms;
    if (task.stage !== null) byStage.set(task.stage, (byStage.get(task.stage) ?? 0) + ms);
    if (hasEnded(evolveTask(task, event).status)) break;
  }
  return { time, byStage };
}
