import { newOrigin, type EventLog } from '#event-log';
import { hasEnded } from '#tasks';
import type { Batch, BatchEvent } from '../batch.js';
import type { Batches } from '../batches.js';
import { hasRested, isStalled } from './allot.js';
import type { Members } from './members.js';
import { moveFor, type Want } from './shares.js';

/** What a feeder has heard. These are only hints of where to look: the streams decide. */
export interface Hints {
  /** Batches that may have something to do. */
  readonly active: Set<string>;
  /** Tasks that may be waiting for tokens. */
  readonly stalled: Set<string>;
  /** Released tasks that were last seen running, and have not changed their status since. */
  readonly running: Set<string>;
}

export interface Parts {
  readonly log: EventLog;
  readonly batches: Batches;
  readonly members: Members;
  /** How many tasks of all batches may run at once. */
  readonly window: number;
}

/** One pass over the batches. It throws a conflict if anyone else changes what it has read. */
export class Round {
  constructor(
    private readonly parts: Parts,
    private readonly hints: Hints,
    private readonly stopping: AbortSignal,
  ) {}

  async run(batches: readonly Batch[], stalls: ReadonlyMap<string, string[]>): Promise<void> {
    // Work that is half paid for comes first, and a person may be waiting for it.
    const blocked = new Map<Batch, 'wait' | 'short'>();
    for (const batch of batches) {
      const stalled = await this.collect(batch);
      for (const taskId of new Set([...(stalls.get(batch.id) ?? []), ...stalled])) {
        const outcome = batch.out.has(taskId) ? null : await this.release(batch, taskId, false);
        if (outcome) blocked.set(batch, outcome);
      }
    }
    while (batches.reduce((sum, { out }) => sum + out.size, 0) < this.parts.window) {
      // So that a small batch does not wait for the end of a large one.
      const [batch] = batches
        .filter((one) => one.line.size > 0 && !blocked.has(one))
        .sort((a, b) => a.out.size - b.out.size);
      const [taskId] = batch?.line ?? [];
      if (!batch || taskId === undefined) break;
      const outcome = await this.release(batch, taskId, true);
      if (outcome) blocked.set(batch, outcome);
    }
    for (const batch of batches) {
      const isShort = blocked.get(batch) === 'short';
      const isIdle = batch.out.size === 0 && (isShort || batch.line.size === 0);
      if (!isIdle || batch.idle?.isShort === isShort || blocked.get(batch) === 'wait') continue;
      await this.record(batch, batch.version, { type: 'batch/idle', data: { isShort } });
    }
  }

  /** Sees that each release has been carried out, and notes who has come to rest. Names the stalled. */
  private async collect(batch: Batch): Promise<string[]> {
    const { members } = this.parts;
    const stalled: string[] = [];
    for (const [taskId, release] of Array.from(batch.out)) {
      if (this.hints.running.has(taskId)) continue;
      // Before it is read, so that no change in between is missed.
      this.hints.running.add(taskId);
      const { version } = batch;
      const member = await members.read(taskId);
      const outcome = member && (await members.carryOut(batch, taskId, member.task, release));
      const isRefused = outcome === 'refused';
      const now = outcome === 'acted' ? await members.read(taskId) : member;
      if (now && !isRefused && !hasRested(now.task)) continue;
      this.hints.running.delete(taskId);
      this.parts.log.forget(taskId);
      if (batch.out.get(taskId) !== release) continue;
      const data = { taskId, spent: now?.spent ?? 0, isRefused };
      await this.record(batch, version, { type: 'batch/rested', data });
      if (now && isStalled(now.task)) stalled.push(taskId);
    }
    return stalled;
  }

  /** Resolves to null once it has been dealt with. The next round carries the release out. */
  private async release(
    batch: Batch,
    taskId: string,
    isTurn: boolean,
  ): Promise<'wait' | 'short' | null> {
    const want = await this.wantOf(batch, taskId, isTurn);
    for (;;) {
      const { version } = batch;
      // A person may have cancelled the batch meanwhile.
      if (isTurn && !batch.line.has(taskId)) return null;
      const move = want ? moveFor(batch, want) : { release: { taskId, tokens: null, isTurn } };
      if (typeof move === 'string') return move;
      if ('release' in move) {
        await this.record(batch, version, { type: 'batch/released', data: move.release });
        return null;
      }
      const tokens = await this.parts.members.reclaim(batch, move.reclaim, version);
      const stillHeld = { taskId: move.reclaim, tokens: batch.held.get(move.reclaim) ?? 0 };
      await this.record(
        batch,
        version,
        tokens === null
          ? // A person has set it going again, so it is watched until it rests.
            { type: 'batch/released', data: { ...stillHeld, isTurn: false } }
          : { type: 'batch/reclaimed', data: { ...stillHeld, tokens } },
      );
    }
  }

  /** Null if it needs no share: there is no budget, or the task is over. */
  private async wantOf(batch: Batch, taskId: string, isTurn: boolean): Promise<Want | null> {
    const member = batch.budget === null ? null : await this.parts.members.read(taskId);
    if (!member || hasEnded(member.task.status)) return null;
    const { task, spent } = member;
    const floor = Math.max(spent, isStalled(task) ? (task.allotment?.reached ?? 0) : 0);
    return { taskId, floor, ownBudget: task.allotment?.ownBudget ?? Infinity, isTurn };
  }

  private async record(batch: Batch, version: number, event: BatchEvent): Promise<void> {
    this.stopping.throwIfAborted();
    await this.parts.log.append(batch.id, version, [event], newOrigin('system'));
    await this.parts.batches.refresh(batch);
  }
}
