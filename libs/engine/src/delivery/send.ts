import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '#errors';
import { deliveryKey, intendDelivery, picture, picturesOf, required, sendable } from '#tasks';
import type { ApprovedDelivery, Arrival, DeliveryId, TaskEvent } from '#tasks';
import { hashText } from '#text';
import type { Claim } from '../runs/claim.js';
import { Interrupted, NeedsPerson, TurnedDown, type Channel, type Parcel } from './channel.js';

/** A longer wait is a person's to decide on. */
const LONGEST_PAUSE_MS = 120_000;

/** Intent, act, outcome, and again after an interruption for as long as the channel has pauses. */
export async function send(
  claim: Claim,
  channels: readonly Channel[],
  { approvalId, channel: name }: DeliveryId,
): Promise<void> {
  const of = { approvalId, channel: name };
  const channel = channels.find((one) => one.name === name);
  for (let tries = 0; ; tries++) {
    await claim.commit((task) => [intendDelivery(task, of)]);
    const outcome = await attempt(claim, channel, sendable(claim.task, of));
    if ('arrival' in outcome) {
      return claim.keep((task): TaskEvent[] =>
        task.deliveries.get(deliveryKey(of))?.state === 'delivered'
          ? []
          : [{ type: 'delivery/receipt', data: { ...of, ...outcome.arrival } }],
      );
    }
    const pauseMs = pauseAfter(outcome.fault, channel?.pausesMs?.[tries]);
    claim.record(() => [faultEvent(of, outcome.fault, pauseMs !== null)]);
    if (pauseMs === null) return;
    await sleep(pauseMs, undefined, { signal: claim.waits });
  }
}

async function attempt(
  claim: Claim,
  channel: Channel | undefined,
  due: ApprovedDelivery,
): Promise<{ arrival: Arrival } | { fault: unknown }> {
  if (!channel) return { fault: new Error('It is not set up on this server.') };
  const { destination } = due.rendition;
  if (destination !== undefined && destination !== channel.destination) {
    const fault = `It was approved for ${destination}, and now leads to ${channel.destination}.`;
    return { fault: new Error(fault) };
  }
  let unlogged: { reason: unknown } | undefined;
  const { approvalId, channel: name } = due;
  const note: Parcel['note'] = (notes) =>
    claim
      .carryOn(() => [{ type: 'delivery/progress', data: { approvalId, channel: name, notes } }])
      .catch((reason: unknown) => Promise.reject((unlogged = { reason }).reason));
  try {
    return { arrival: await channel.deliver({ ...parcelOf(claim, due), note }) };
  } catch (fault) {
    // That is no word from the channel, so it must not be logged as a failure to arrive.
    if (unlogged) throw unlogged.reason;
    return { fault };
  }
}

function parcelOf({ taskId, task, signal }: Claim, due: ApprovedDelivery): Omit<Parcel, 'note'> {
  const { parts, ...rendition } = due.rendition;
  const attachments = picturesOf(due.rendition).map((name) => {
    const { mediaType, base64 } = required(task, picture(name)).content;
    return { name, mediaType, bytes: Buffer.from(base64, 'base64') };
  });
  const id = hashText(deliveryKey(due)).replaceAll(/\W|_/g, '');
  const { attempts: attempt, notes } = due;
  return { ...rendition, taskId, id, text: parts.join(''), attachments, attempt, notes, signal };
}

function pauseAfter(fault: unknown, usualMs: number | undefined): number | null {
  if (!(fault instanceof Interrupted) || usualMs === undefined) return null;
  return fault.waitMs > LONGEST_PAUSE_MS ? null : Math.max(usualMs, fault.waitMs);
}

function faultEvent(of: DeliveryId, fault: unknown, again: boolean): TaskEvent {
  const data = { ...of, message: messageOf(fault) };
  if (fault instanceof NeedsPerson) {
    return { type: 'delivery/held', data: { ...data, ...(fault.byHand && { byHand: true }) } };
  }
  const mayBeOut = fault instanceof Interrupted && fault.mayBeOut;
  if (fault instanceof TurnedDown)
    return { type: 'delivery/failed', data: { ...data, noneOut: true } };
  return {
    type: 'delivery/failed',
    data: { ...data, ...(mayBeOut && { mayBeOut }), ...(again && { again }) },
  };
}
