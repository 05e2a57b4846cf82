import { required, StaleInput } from '../artifacts.js';
import type { TaskEvent } from '../events.js';
import { PUBLISH } from '../gate-kinds.js';
import { standingApproval } from '../gates.js';
import type { Task } from '../task.js';
import type { DeliveryId, Post } from './events.js';
import { publication, type Rendition } from './publication.js';
import { deliveryKey, UNTRIED, type Delivery } from './state.js';

export interface ApprovedDelivery extends DeliveryId, Delivery {
  readonly rendition: Rendition;
}

/** One for each channel that a person has approved. Null without such an approval. */
export function approvedDeliveries(task: Task): ApprovedDelivery[] | null {
  const approval = standingApproval(task, PUBLISH);
  if (!approval?.covers.some(({ key }) => key === publication.key)) return null;
  return required(task, publication).content.renditions.map((rendition) => {
    const of = { approvalId: approval.approvalId, channel: rendition.channel };
    return { ...of, rendition, ...(task.deliveries.get(deliveryKey(of)) ?? UNTRIED) };
  });
}

/** Those that are neither confirmed nor given up. */
export function dueDeliveries(task: Task): ApprovedDelivery[] | null {
  const isDue = ({ state }: Delivery): boolean => state !== 'delivered' && state !== 'skipped';
  return approvedDeliveries(task)?.filter(isDue) ?? null;
}

export const needsNoPerson = ({ state }: Delivery): boolean =>
  state === 'ready' || state === 'intended';

/** The delivery as it stands now, which must still be the runner's to send. */
export function sendable(task: Task, of: DeliveryId): ApprovedDelivery {
  const due = dueDeliveries(task)?.find((other) => deliveryKey(other) === deliveryKey(of));
  if (!due || !needsNoPerson(due)) throw new StaleInput('The delivery is no longer due');
  return due;
}

export function intendDelivery(task: Task, of: DeliveryId): TaskEvent {
  const { approvalId, channel } = sendable(task, of);
  return { type: 'delivery/intent', data: { approvalId, channel } };
}

/** The time that an approved publication has to wait for, or null. */
export function embargoOf(task: Task, now: Date): string | null {
  const at = dueDeliveries(task)?.length ? required(task, publication).content.at : undefined;
  return at !== undefined && Date.parse(at) > now.getTime() ? at : null;
}

/** From an intent onwards the text may be out, until a failure of that very attempt shows that it is not. */
export function mayBePublished(task: Task): boolean {
  return [...task.deliveries.values()].some(
    ({ state, attempts, failures }) =>
      state === 'delivered' || state === 'unknown' || failures < attempts,
  );
}

/** What a correction of the task can update: its own posts, and those that it left as they were. */
export function postsOf(taskId: string, task: Task): Post[] {
  const own = (approvedDeliveries(task) ?? []).flatMap(({ channel, arrival, rendition }) => {
    if (!arrival) return [];
    const [{ destination }, { draft, ...where }] = [rendition, arrival];
    // A post that was only found taken down is not ours to publish later.
    const ownDraft = draft && rendition.draft && { draft };
    return [{ ...where, ...ownDraft, taskId, channel, ...(destination && { destination }) }];
  });
  return [...own, ...task.earlier.filter((post) => own.every((it) => it.channel !== post.channel))];
}
