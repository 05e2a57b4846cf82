import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { eq } from 'drizzle-orm';
import { Database } from '#database';
import { ERASED, EventLog, isConflict, type Notice } from '#event-log';
import { inBackground, type Background } from '#knowledge';
import { Projections } from '#projections';
import { approvalsProjection } from '#task-api';
import { BUDGET } from '#tasks';
import { batchEvents, type Batch } from '../batch.js';
import { Batches } from '../batches.js';
import { Uploads } from '../intake/uploads.js';
import { batchesProjection } from '../projection.js';
import { isStalled } from './allot.js';
import { Members } from './members.js';
import { Round, type Hints } from './round.js';

/** How soon a process takes over from one that has died. */
const STANDBY_MS = 1000;

/**
 * Gives the tasks of all batches to the engine, a few at a time. Any number of processes may start
 * one. The lock only keeps them to one window; turns and tokens are decided on the streams.
 */
@Injectable()
export class Feeder {
  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly projections: Projections,
    private readonly batches: Batches,
    private readonly members: Members,
    private readonly uploads: Uploads,
  ) {}

  /** While no batch has work, it holds no lock, sets no timer and makes no query. */
  start(window: number): Background {
    const hints: Hints = { active: new Set(), stalled: new Set(), running: new Set() };
    const parts = { log: this.log, batches: this.batches, members: this.members, window };
    const lock = this.database.openLock('batches');
    let isFilled = false;
    const wakes = (notice: Notice): boolean => hear(hints, notice);
    const feeding = inBackground('Batches', this.log, wakes, async (signal) => {
      if (!isFilled) await this.fill(hints);
      isFilled = true;
      const stalls = await this.stallsIn(hints);
      const batches = await this.batchesIn(hints, stalls);
      if (batches.length > 0 && !lock.held) {
        hints.running.clear();
        if (!(await lock.tryAcquire())) return sleep(STANDBY_MS, true, { signal });
      }
      try {
        await new Round(parts, hints, signal).run(batches, stalls);
      } catch (error) {
        hints.running.clear();
        if (isConflict(error)) return true;
        throw error;
      }
      if (batches.every(({ idle }) => idle)) lock.release();
      return false;
    });
    const creating = this.uploads.follow();
    return {
      async stop() {
        await Promise.all([feeding.stop(), creating.stop()]);
        lock.release();
      },
    };
  }

  /** What happened before this process listened. */
  private async fill({ active, stalled }: Hints): Promise<void> {
    const rows = await this.projections.read(batchesProjection, (queries, table) =>
      queries.select().from(table).where(eq(table.phase, 'active')).orderBy(table.position),
    );
    for (const { streamId } of rows) active.add(streamId);
    const gates = await this.projections.read(approvalsProjection, (queries, table) =>
      queries.select({ taskId: table.taskId }).from(table).where(eq(table.kind, BUDGET)),
    );
    for (const { taskId } of gates) stalled.add(taskId);
  }

  /** The tasks that wait for tokens, by batch. */
  private async stallsIn({ stalled }: Hints): Promise<Map<string, string[]>> {
    const stalls = new Map<string, string[]>();
    await sift(stalled, async (taskId) => {
      const task = (await this.members.read(taskId))?.task;
      const batchId = task && isStalled(task) && task.allotment?.batchId;
      if (batchId) stalls.set(batchId, [...(stalls.get(batchId) ?? []), taskId]);
      return Boolean(batchId);
    });
    return stalls;
  }

  private async batchesIn({ active }: Hints, stalls: Map<string, string[]>): Promise<Batch[]> {
    for (const id of stalls.keys()) active.add(id);
    const batches: Batch[] = [];
    await sift(active, async (id) => {
      const batch = await this.batches.read(id);
      const hasWork = batch.version > 0 && (!batch.idle || batch.idle.isShort || stalls.has(id));
      if (hasWork) batches.push(batch);
      return hasWork;
    });
    return batches;
  }
}

/** Notes an event, and says whether it calls for a round. */
function hear({ active, stalled, running }: Hints, { type, streamId }: Notice): boolean {
  if (type === 'task/status' || type === ERASED) {
    return running.delete(streamId) || stalled.has(streamId);
  }
  const heard = type === 'task/allotment_reached' ? stalled : type in batchEvents ? active : null;
  heard?.add(streamId);
  return heard !== null;
}

/** Drops the ids that fail the test, but not one that is heard of again while it is tested. */
async function sift(ids: Set<string>, keeps: (id: string) => Promise<boolean>): Promise<void> {
  for (const id of Array.from(ids)) {
    let isKept = true;
    ids.delete(id);
    try {
      isKept = await keeps(id);
    } finally {
      if (isKept) ids.add(id);
    }
  }
}
