import { required, StaleInput, type Slot } from './artifacts.js';
import type { TaskEvent } from './events.js';
import { DELIVERY_UNKNOWN, PUBLISH } from './gate-kinds.js';
import { openGate, standingApproval, type Resolution } from './gates.js';
import { deliveryKey, hasEnded, type Task } from './task.js';

/** What each channel will get. It is rendered before the gate, so the approval covers the bytes. */
export interface Publication {
  /** Parts are joined with nothing between them. As parts, they share texts that the stream holds. */
  readonly renditions: readonly { readonly channel: string; readonly parts: readonly string[] }[];
}

export const publication: Slot<Publication> = { key: 'publication' };

export interface DueDelivery {
  readonly approvalId: string;
  readonly channel: string;
  readonly text: string;
  readonly attempt: number;
}

/** What a person has approved and no channel has yet confirmed. Null without such an approval. */
export function dueDeliveries(task: Task): DueDelivery[] | null {
  const approval = standingApproval(task, PUBLISH);
  if (!approval?.covers.some(({ key }) => key === publication.key)) return null;
  const { approvalId } = approval;
  return required(task, publication).content.renditions.flatMap(({ channel, parts }) => {
    const past = task.deliveries.get(deliveryKey({ approvalId, channel }));
    if (past?.state === 'delivered') return [];
    return [{ approvalId, channel, text: parts.join(''), attempt: (past?.attempts ?? 0) + 1 }];
  });
}

export function intendDelivery(task: Task, { approvalId, channel }: DueDelivery): TaskEvent {
  const due = dueDeliveries(task) ?? [];
  if (!due.some((other) => deliveryKey(other) === deliveryKey({ approvalId, channel }))) {
    throw new StaleInput('The delivery is no longer due');
  }
  return { type: 'delivery/intent', data: { approvalId, channel } };
}

/** Asks a person about whatever is due, since it may have been sent from somewhere else. */
export function holdDeliveries(task: Task, approvalId: string, why: string): TaskEvent[] {
  const approval = standingApproval(task, PUBLISH);
  if (!approval || task.gate || hasEnded(task.status) || !dueDeliveries(task)?.length) return [];
  const { title, extractive, covers } = approval;
  const note =
    `${why} Look at the channel. If the text is there, approve and give its location. ` +
    'If it is not, approve to send it, or reject to stop the task.';
  return openGate(task, { approvalId, kind: DELIVERY_UNKNOWN, title, note, extractive, covers });
}

/** Receipts on a person's word, so that nothing is sent again. */
export function confirmDeliveries(task: Task, { location }: Resolution): TaskEvent[] {
  if (location === undefined) return [];
  return (dueDeliveries(task) ?? []).map(({ approvalId, channel }) => ({
    type: 'delivery/receipt',
    data: { approvalId, channel, location },
  }));
}

/** From an intent onwards the text may be out, until a failure of that very attempt shows that it is not. */
export function mayBePublished(task: Task): boolean {
  if (task.gate?.kind === DELIVERY_UNKNOWN) return true;
  return [...task.deliveries.values()].some(
    ({ state, attempts, failures }) => state === 'delivered' || failures < attempts,
  );
}
