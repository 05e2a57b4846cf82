import type { NoticeService } from '#config';
import { Refusal } from '#errors';
import type { Command, Decider } from '#event-log';
import type { NoticeEvent } from '../events.js';
import { progressAfter, type Progress } from '../notice.js';
import { queuedEvent } from '../outbox.js';

export type NoticeRequest =
  | Command<'SendTest', { destination: NoticeService }>
  | Command<'RetryNotice', Record<string, never>>;

/** What a person can ask of one notice. */
export const requestDecider: Decider<Progress, NoticeRequest, NoticeEvent> = {
  initialState: () => ({ status: 'pending', problem: null }),
  evolve: progressAfter,
  decide({ type, data }, { status, problem }): NoticeEvent {
    if (type === 'SendTest') return queuedEvent({ ...data, items: [], place: null });
    // One that waits for its next attempt is sent now.
    if (status === 'failed' || (status === 'pending' && problem)) {
      return { type: 'notice/retried', data: {} };
    }
    throw new Refusal(
      'conflict',
      `Only a notice that has failed can be retried. This is ${status}.`,
    );
  },
};
