import { randomUUID } from 'node:crypto';
import { approvedDeliveries, askAboutHeld, dueDeliveries, embargoOf, failuresOf } from '#tasks';
import { needsNoPerson, SCHEDULED, StaleInput, statusEvent } from '#tasks';
import type { Task, TaskEvent } from '#tasks';
import type { Claim } from '../runs/claim.js';
import { inParallel } from '../runs/in-parallel.js';
import type { Channel } from './channel.js';
import { send } from './send.js';

/** Sends what is approved and due, each channel by itself. No pipeline has another way to one. */
export async function deliver(claim: Claim, channels: readonly Channel[]): Promise<void> {
  const [now, gateId] = [new Date(), randomUUID()];
  if (!embargoOf(claim.task, now)) {
    const due = dueDeliveries(claim.task)?.filter(needsNoPerson) ?? [];
    await inParallel(due, (delivery) => send(claim, channels, delivery));
  }
  claim.record((task) => comeToRest(task, now, gateId));
}

function comeToRest(task: Task, now: Date, gateId: string): TaskEvent[] {
  const all = approvedDeliveries(task);
  if (!all) throw new StaleInput('The approval is void');
  const gate = askAboutHeld(task, gateId);
  if (gate.length > 0) return gate;

  const [at, [first]] = [embargoOf(task, now), all];
  if (at && first) {
    const data = { approvalId: first.approvalId, at };
    return [{ type: 'delivery/scheduled', data }, statusEvent(SCHEDULED)];
  }
  if (all.some(needsNoPerson)) throw new StaleInput('A delivery has become due');
  const message = failuresOf(task).join(' ');
  if (message) {
    const data = { code: 'delivery_failed', message, stage: null };
    return [{ type: 'system/error', data }, statusEvent('failed')];
  }
  const isGivenUp = all.length > 0 && all.every(({ state }) => state === 'skipped');
  return [statusEvent(isGivenUp ? 'blocked' : 'done')];
}
