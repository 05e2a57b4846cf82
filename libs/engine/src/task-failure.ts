/** Stops a task for a reason that its owner can understand and act on. The task can be retried. */
export class TaskFailure extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}
