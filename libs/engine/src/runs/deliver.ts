import { messageOf } from '#errors';
import { deliveryKey, intendDelivery, statusEvent } from '#tasks';
import type { DueDelivery, TaskEvent } from '#tasks';
import { TaskFailure } from '../task-failure.js';
import type { Claim } from './claim.js';

export interface Parcel {
  readonly taskId: string;
  readonly text: string;
  /** 1, and one more for each earlier intent under the same approval. */
  readonly attempt: number;
}

/** Somewhere to publish. */
export interface Channel {
  readonly name: string;
  /**
   * Resolves to where the text now is, and rejects only if it is not there. A claim fences commits
   * but not this call, so it may come again for the same parcel and must then publish nothing more.
   */
  deliver(parcel: Parcel): Promise<string>;
}

/** Intent, act, receipt, for each approved delivery. No pipeline has another way to a channel. */
export async function deliver(
  claim: Claim,
  channels: readonly Channel[],
  due: readonly DueDelivery[],
): Promise<void> {
  for (const delivery of due) {
    const { approvalId, text, attempt } = delivery;
    const of = { approvalId, channel: delivery.channel };
    const channel = channels.find(({ name }) => name === of.channel);
    if (!channel) throw new TaskFailure('delivery_failed', `There is no ${of.channel} channel.`);

    await claim.commit((task) => [intendDelivery(task, delivery)]);
    const location = await channel
      .deliver({ taskId: claim.taskId, text, attempt })
      .catch((error: unknown) => {
        const message = messageOf(error);
        claim.record((): TaskEvent[] => [{ type: 'delivery/failed', data: { ...of, message } }]);
        throw new TaskFailure('delivery_failed', `The ${of.channel} channel failed: ${message}`);
      });
    claim.keep((task): TaskEvent[] =>
      task.deliveries.get(deliveryKey(of))?.state === 'delivered'
        ? []
        : [{ type: 'delivery/receipt', data: { ...of, location } }],
    );
  }
  claim.record(() => [statusEvent('done')]);
}
