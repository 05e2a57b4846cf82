import { setMaxListeners } from 'node:events';
import { newOrigin, type EventLog, type Recorded } from '#event-log';
import { embargoOf, isRunnable, SCHEDULED, statusEvent, type Task, type TaskEvent } from '#tasks';
import type { Outcomes } from '../steps/outcomes.js';
import { Appender, type Decide } from './appender.js';

/** The task is no longer this runner's: it was cancelled or taken over, or the process is stopping. */
class Fenced extends Error {}

/** How a queue that is stopping ends its runs. */
export interface Shutdown {
  /** Begin nothing new, but let calls in flight finish. */
  readonly draining: AbortSignal;
  readonly aborting: AbortSignal;
}

/** What a run needs of its claim. */
export type Hold = Pick<
  Claim,
  'taskId' | 'task' | 'outcomes' | 'signal' | 'waits' | 'record' | 'commit' | 'keep'
>;

/** One runner's hold on one task. Whatever it records commits only while its claim is the latest. */
export class Claim {
  private readonly origin = newOrigin('engine');
  private readonly appender: Appender;
  private readonly calls = new AbortController();
  private readonly pauses = new AbortController();
  private isTaken = false;
  private readonly stopWatching: () => void;
  private readonly abortCalls = (): void => this.calls.abort(new Fenced());
  private readonly endPauses = (): void => this.pauses.abort(new Fenced());

  constructor(
    log: EventLog,
    readonly taskId: string,
    private readonly shutdown: Shutdown,
  ) {
    // After a takeover, calls in flight are left to finish: they are paid for either way.
    this.appender = new Appender(log, taskId, this.origin, () => {
      const isCancelled = this.task.status === 'cancelled';
      if (isCancelled) this.abortCalls();
      if (isCancelled || (this.isTaken && !this.held)) this.endPauses();
    });
    this.stopWatching = log.tail.watch(taskId, ({ seq }) => this.appender.hear(seq));
    shutdown.aborting.addEventListener('abort', this.abortCalls);
    shutdown.draining.addEventListener('abort', this.endPauses);
    setMaxListeners(0, this.calls.signal, this.pauses.signal);
  }

  /** Replaced whenever someone else appends, so read it anew after every `await`. */
  get task(): Task {
    return this.appender.task;
  }

  get outcomes(): Outcomes {
    return this.appender.outcomes;
  }

  get signal(): AbortSignal {
    return this.calls.signal;
  }

  /** Ends a pause, which unlike a call is not worth finishing once the work is another's. */
  get waits(): AbortSignal {
    return this.pauses.signal;
  }

  get held(): boolean {
    return this.task.claim === this.origin.commandId && !this.shutdown.draining.aborted;
  }

  /** Claims the task if it has work to do. The claim shares a commit with the first step. */
  async take(guess: readonly Recorded[]): Promise<void> {
    const now = new Date();
    const hasCome = (task: Task): boolean => task.status === SCHEDULED && !embargoOf(task, now);
    const hasWork = (task: Task): boolean => isRunnable(task) || hasCome(task);
    await this.appender.load(guess, hasWork);
    const previous = this.task.claim;
    if (!hasWork(this.task) || this.shutdown.draining.aborted) return;
    this.isTaken = true;
    this.appender.keep((task): TaskEvent[] => {
      // Of two runners that start together, the second must not push the first aside.
      if (!hasWork(task) || task.claim !== previous) throw new Fenced();
      return [
        ...(hasCome(task) ? [statusEvent('delivering')] : []),
        { type: 'task/claimed', data: { claim: this.origin.commandId } },
      ];
    });
  }

  /** Appends soon, without waiting for the commit. */
  record(decide: Decide): void {
    this.appender.record(this.fenced(decide));
  }

  async commit(decide: Decide): Promise<void> {
    return this.appender.commit(this.fenced(decide));
  }

  /** Commits a step of something that has begun, which a process that is stopping may finish. */
  async carryOn(decide: Decide): Promise<void> {
    return this.appender.commit(this.whileLatest(decide));
  }

  /** Appends even if the claim is lost. */
  keep(decide: Decide): void {
    this.appender.keep(decide);
  }

  /** Runs `work` and waits for all that it recorded. Resolves to what went wrong, if anything. */
  async attempt(work: () => Promise<void> | void): Promise<{ reason: unknown } | undefined> {
    let thrown: { reason: unknown } | undefined;
    try {
      await work();
    } catch (reason) {
      thrown = { reason };
    }
    return (await this.appender.settle()) ?? thrown;
  }

  release(): void {
    this.stopWatching();
    this.shutdown.aborting.removeEventListener('abort', this.abortCalls);
    this.shutdown.draining.removeEventListener('abort', this.endPauses);
  }

  private fenced(decide: Decide): Decide {
    if (!this.held) throw new Fenced();
    return this.whileLatest(decide);
  }

  private whileLatest(decide: Decide): Decide {
    return (task) => {
      if (task.claim !== this.origin.commandId) throw new Fenced();
      return decide(task);
    };
  }
}
