/** Nothing can follow these. A failed task can still be retried. */
export const ENDINGS: readonly string[] = ['done', 'blocked', 'cancelled'];

export const hasEnded = (status: string): boolean => ENDINGS.includes(status);

/** Approved, and waiting for its time. */
export const SCHEDULED = 'scheduled';

/** Nothing happens in these unless a person acts, or a scheduled time comes. */
export const isAtRest = (status: string): boolean =>
  hasEnded(status) || status === 'failed' || status === 'awaiting_approval' || status === SCHEDULED;
