import { Injectable } from '@nestjs/common';
import { holdsAny, type Principal } from '#access';
import { EventLog, handleCommand, newOrigin, type Recorded } from '#event-log';
import type { BatchMembers } from '#task-api';
import { evolveBatch, initialBatch, isBatchId, noSuchBatch } from './batch.js';
import type { Batch, BatchEvent } from './batch.js';
import { batchDecider, type BatchCommand } from './decider.js';

const movedOn = (batch: Batch, events: readonly BatchEvent[]): Batch =>
  events.slice(batch.version).reduce(evolveBatch, batch);

/** The log's batch streams. */
@Injectable()
export class Batches implements BatchMembers {
  /** By its first event, so a fold is kept for as long as the log keeps the stream in memory. */
  private readonly folds = new WeakMap<Recorded, Batch>();

  constructor(private readonly log: EventLog) {}

  /** Its version is 0 if there is no such batch. A later call may move the same object on. */
  async read(id: string): Promise<Batch> {
    const events = isBatchId(id) ? await this.log.read<BatchEvent>(id) : [];
    if (!events[0]) return initialBatch(id);
    const known = this.folds.get(events[0]) ?? initialBatch(id);
    this.folds.set(events[0], known);
    return movedOn(known, events);
  }

  async refresh(batch: Batch): Promise<void> {
    movedOn(batch, await this.log.read<BatchEvent>(batch.id));
  }

  async taskIdsOf(id: string): Promise<readonly string[]> {
    return (await this.read(id)).taskIds;
  }

  /** Its owner and administrators may change it. Auditors may see it too. */
  async open(id: string, { actor, roles }: Principal, to: 'see' | 'change'): Promise<Batch> {
    const batch = await this.read(id);
    const isAllowed = batch.owner === actor || holdsAny(roles, to === 'see' ? ['auditor'] : []);
    if (batch.version === 0 || !isAllowed) throw noSuchBatch();
    return batch;
  }

  async handle(id: string, command: BatchCommand, { actor }: Principal): Promise<void> {
    await handleCommand(this.log, batchDecider(id), id, command, newOrigin(actor));
  }
}
