import { setImmediate as nextTurn } from 'node:timers/promises';
import { isConflict, type EventLog, type NewEvent, type Origin, type Recorded } from '#event-log';
import { evolveTask, initialTask, type Task } from '#tasks';
import { Outcomes } from '../steps/outcomes.js';

/** Pure. It is asked again whenever someone else has appended first, and may then throw. */
export type Decide = (task: Task) => NewEvent[];

interface Entry {
  readonly decide: Decide;
  /** Paid for, so it outlives the refusal of an entry before it. */
  readonly paid: boolean;
  events: NewEvent[];
  waiter?: { resolve(): void; reject(reason: unknown): void };
}

const OPTIMISTIC_TRIES = 3;

/**
 * A run's one serial appender. `task` and `outcomes` include what is still waiting to be committed,
 * so the run moves on without waiting and a reply shares its commit with the next request. Nothing
 * leaves the process on the strength of them: a step acts only once `commit` has resolved.
 */
export class Appender {
  task = initialTask();
  outcomes = new Outcomes();
  /** Why waiting entries were dropped. The run was built on them, so it has to start over. */
  private interruption: { reason: unknown } | undefined;
  private pending: Entry[] = [];
  private committed = 0;
  /** The highest `seq` known to exist. */
  private heard = 0;
  private draining: Promise<void> | undefined;

  constructor(
    private readonly log: EventLog,
    private readonly streamId: string,
    private readonly origin: Origin,
    /** Called after the state was folded anew. */
    private readonly refolded: () => void,
  ) {}

  /** `guess` spares the read if it `suffices`, since a commit would find it stale. */
  async load(guess: readonly Recorded[], suffices: (task: Task) => boolean): Promise<void> {
    this.refold(guess);
    if (!suffices(this.task)) this.refold(await this.log.read(this.streamId));
    this.hear(this.heard);
  }

  hear(seq: number): void {
    this.heard = Math.max(this.heard, seq);
    if (this.committed > 0 && this.heard > this.committed) this.draining ??= this.drain();
  }

  record(decide: Decide): void {
    this.enqueue({ decide, paid: false, events: [] });
  }

  keep(decide: Decide): void {
    this.enqueue({ decide, paid: true, events: [] });
  }

  commit(decide: Decide): Promise<void> {
    return new Promise((resolve, reject) => {
      this.enqueue({ decide, paid: false, events: [], waiter: { resolve, reject } });
    });
  }

  /** Waits until nothing is pending. Returns the interruption, if there was one, and clears it. */
  async settle(): Promise<{ reason: unknown } | undefined> {
    while (this.draining) await this.draining;
    const { interruption } = this;
    this.interruption = undefined;
    return interruption;
  }

  private enqueue(entry: Entry): void {
    if (this.interruption && !entry.paid) throw this.interruption.reason;
    this.decideAndApply(entry);
    this.pending.push(entry);
    this.draining ??= this.drain();
  }

  private decideAndApply(entry: Entry): void {
    entry.events = entry.decide(this.task);
    for (const event of entry.events) this.apply(event);
  }

  private apply(event: NewEvent): void {
    this.outcomes.apply(event, evolveTask(this.task, event).version);
  }

  private async drain(): Promise<void> {
    let [conflicts, failures] = [0, 0];
    do {
      // Lets the run reach its next request, and parallel steps theirs.
      await nextTurn();
      try {
        if (conflicts > 0 || failures > 0 || this.heard > this.committed) await this.catchUp();
        await this.appendPending(conflicts >= OPTIMISTIC_TRIES);
        [conflicts, failures] = [0, 0];
      } catch (reason) {
        if (isConflict(reason)) conflicts++;
        else this.giveUp(reason, ++failures);
      }
    } while (this.pending.length > 0 || this.heard > this.committed || failures === 1);
    this.draining = undefined;
  }

  // The first failure may lie in one bad event, so what was paid for gets a try by itself.
  private giveUp(reason: unknown, failures: number): void {
    this.interruption ??= { reason };
    for (const { waiter } of this.pending) waiter?.reject(reason);
    this.pending = failures === 1 ? this.pending.filter(({ paid }) => paid) : [];
    this.heard = this.committed;
  }

  private async catchUp(): Promise<void> {
    const events = await this.log.read(this.streamId);
    // An append whose outcome was unknown may have been committed after all.
    const ours = new Set(
      events
        .slice(this.committed)
        .filter(({ commandId }) => commandId === this.origin.commandId)
        .map(({ type, data }) => JSON.stringify({ type, data })),
    );
    if (ours.size > 0) {
      this.pending = this.pending.filter((entry) => !ours.has(JSON.stringify(entry.events[0])));
    }
    this.refold(events);
  }

  private async appendPending(underLock: boolean): Promise<void> {
    let batch: Entry[] = [];
    const take = (): NewEvent[] => (batch = [...this.pending]).flatMap(({ events }) => events);
    const { log, streamId, origin } = this;
    this.committed = await (underLock
      ? log.appendUnderLock(streamId, (events) => (this.refold(events), take()), origin)
      : log.append(streamId, this.committed, take(), origin));
    this.pending = this.pending.slice(batch.length);
    for (const { waiter } of batch) waiter?.resolve();
  }

  /** Folds what is committed, and decides everything that waits again on top of it. */
  private refold(events: readonly Recorded[]): void {
    this.task = initialTask();
    this.outcomes = new Outcomes();
    for (const event of events) this.apply(event);
    this.committed = events.length;
    this.pending = this.pending.filter((entry) => {
      try {
        if (this.interruption && !entry.paid) throw this.interruption.reason;
        this.decideAndApply(entry);
        return true;
      } catch (reason) {
        this.interruption ??= { reason };
        entry.waiter?.reject(reason);
        return false;
      }
    });
    this.refolded();
  }
}
