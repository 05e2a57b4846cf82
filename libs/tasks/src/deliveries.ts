import { required, StaleInput, type Slot } from './artifacts.js';
import type { TaskEvent } from './events.js';
import { PUBLISH, standingApproval } from './gates.js';
import { deliveryKey, type Task } from './task.js';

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

/** From an intent onwards the text may be out, until a failure of that very attempt shows that it is not. */
export function mayBePublished(task: Task): boolean {
  return [...task.deliveries.values()].some(
    ({ state, attempts, failures }) => state === 'delivered' || failures < attempts,
  );
}
