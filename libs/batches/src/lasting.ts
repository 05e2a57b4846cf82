import { Refusal } from '#errors';

/** A refusal that is about the request or the task, so that trying again would not help. */
export const isLasting = (error: unknown): error is Refusal =>
  error instanceof Refusal && !['unavailable', 'untrusted_log'].includes(error.kind);
