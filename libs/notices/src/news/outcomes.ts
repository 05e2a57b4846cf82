import { approvedDeliveries, type ApprovedDelivery, type Task } from '#tasks';

/** How a text stands at one of its channels. */
export interface Outcome {
  readonly channel: string;
  readonly state: 'published' | 'draft' | 'failed' | 'unknown' | 'pending' | 'skipped';
  readonly url: string | null;
}

/** None before the approval. */
export const outcomesOf = (task: Task): Outcome[] =>
  (approvedDeliveries(task) ?? []).map((delivery) => ({
    channel: delivery.channel,
    state: stateOf(delivery),
    url: delivery.arrival?.url ?? null,
  }));

function stateOf({ state, arrival }: ApprovedDelivery): Outcome['state'] {
  switch (state) {
    case 'delivered':
      return arrival?.draft ? 'draft' : 'published';
    case 'ready':
    case 'by_hand':
      return 'pending';
    // The task has come to rest with an attempt that never told how it ended.
    case 'intended':
      return 'unknown';
    default:
      return state;
  }
}
