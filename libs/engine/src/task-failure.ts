import type { FailureCode } from '#errors';

/** Stops a task for a reason that its owner can understand and act on. The task can be retried. */
export class TaskFailure extends Error {
  constructor(
    readonly code: FailureCode,
    message: string,
  ) {
    super(message);
  }
}
