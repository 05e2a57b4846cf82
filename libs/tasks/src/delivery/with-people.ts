import { Refusal } from '#errors';
import { statusEvent, type Gate, type TaskEvent } from '../events.js';
import { DELIVERY_UNKNOWN, isDeliveryGate, MANUAL_DELIVERY, PUBLISH } from '../gate-kinds.js';
import { openGate, standingApproval, type Resolution } from '../gates.js';
import { hasEnded } from '../status.js';
import type { Task } from '../task.js';
import { dueDeliveries, type ApprovedDelivery } from './due.js';

type Held = Pick<ApprovedDelivery, 'channel' | 'state' | 'message'>;

const ADVICE = {
  unknown:
    'Look at the channel. If the text is there, approve and give its location. ' +
    'If it is not, approve to send it, or reject to give this channel up.',
  by_hand: 'Then approve and give its URL, or reject to give this channel up.',
};

function gateFor(task: Task, approvalId: string, { channel, state, message }: Held): TaskEvent[] {
  const approval = standingApproval(task, PUBLISH);
  if (!approval) return [];
  const { title, extractive, covers } = approval;
  const kind = state === 'by_hand' ? MANUAL_DELIVERY : DELIVERY_UNKNOWN;
  const advice = ADVICE[state === 'by_hand' ? state : 'unknown'];
  const note = [`${channel}: ${message} ${advice}`, ...failuresOf(task)].join(' ');
  return openGate(task, { approvalId, kind, channel, title, note, extractive, covers });
}

export const failuresOf = (task: Task): string[] =>
  (dueDeliveries(task) ?? [])
    .filter(({ state }) => state === 'failed')
    .map(({ channel, message }) => `The ${channel} channel failed: ${message}`);

/** The gate for the next channel that waits for a person, if one does. */
export function askAboutHeld(task: Task, approvalId: string): TaskEvent[] {
  const held = dueDeliveries(task)?.find(({ state }) => state === 'unknown' || state === 'by_hand');
  return held ? gateFor(task, approvalId, held) : [];
}

/** Holds whatever is due for a person, since it may have been sent from somewhere else. */
export function holdDeliveries(task: Task, gateId: string, message: string): TaskEvent[] {
  const due = hasEnded(task.status) ? [] : (dueDeliveries(task) ?? []);
  const loose = due.filter(({ state }) => state !== 'unknown' && state !== 'by_hand');
  const [first] = loose;
  if (!first) return [];
  return [
    ...loose.map(({ approvalId, channel }): TaskEvent => {
      return { type: 'delivery/held', data: { approvalId, channel, message } };
    }),
    ...(task.gate ? [] : gateFor(task, gateId, { ...first, state: 'unknown', message })),
  ];
}

export const urlIn = (location: string): { url?: string } =>
  /^https?:\/\/\S+$/i.test(location) && URL.canParse(location) ? { url: location } : {};

/** What a person's answer at a delivery's gate does to that delivery. */
export function settleDelivery(task: Task, gate: Gate, answer: Resolution): TaskEvent[] {
  const { action, location, comment: reason } = answer;
  // A runner that was thought dead may have logged its receipt since the gate opened.
  const due = dueDeliveries(task)?.find(({ channel }) => channel === gate.channel);
  if (!due) return [];
  const of = { approvalId: due.approvalId, channel: due.channel };
  if (action === 'reject') return [{ type: 'delivery/skipped', data: { ...of, reason } }];
  if (gate.kind === MANUAL_DELIVERY && !urlIn(location ?? '').url) {
    throw new Refusal('invalid', 'location: must be the http:// or https:// URL of the post');
  }
  if (location === undefined) return [{ type: 'delivery/released', data: of }];
  return [{ type: 'delivery/receipt', data: { ...of, location, ...urlIn(location) } }];
}

/** A channel that has failed can be dealt with while another waits for a person. */
export function failedDelivery(task: Task, channel: string): ApprovedDelivery {
  const failed = dueDeliveries(task)?.find((due) => due.channel === channel);
  const isAtRest = task.status === 'failed' || isDeliveryGate(task.gate?.kind);
  if (isAtRest && failed?.state === 'failed') return failed;
  throw new Refusal('conflict', 'channel: the task has no failed delivery to it that is at rest');
}

export function skipDelivery(task: Task, channel: string, reason: string): TaskEvent[] {
  const { approvalId } = failedDelivery(task, channel);
  return [
    { type: 'delivery/skipped', data: { approvalId, channel, reason } },
    statusEvent('delivering'),
  ];
}
