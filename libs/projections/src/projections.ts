import { setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import { getTableName } from 'drizzle-orm';
import { hasFault, type Columns, type Database, type Queries, type Table } from '#database';
import { messageOf, Refusal } from '#errors';
import type { EventLog, NewEvent } from '#event-log';
import { Builds } from './builds.js';
import type { Projection } from './projection.js';
import { Worker, type Parts, type Progress } from './worker.js';

/** Readers never wait for this pace: they bring the table up to date themselves. */
const FOLLOW_MS = 200;
const READ_WAIT_MS = 2000;

export interface ProjectionStatus {
  readonly name: string;
  readonly version: number;
  readonly position: number;
  readonly lag: number;
  readonly error: string | null;
}

export class Projections {
  private readonly logger = new Logger('Projections');
  private readonly stop = new AbortController();
  private readonly parts: Parts;
  private readonly workers = new Map<string, Worker>();
  private following: Promise<unknown> | undefined;

  constructor(database: Database, log: EventLog, projections: readonly Projection[]) {
    const [builds, writer] = [new Builds(database), database.openWriter()];
    this.parts = { database, log, builds, writer, stopping: this.stop.signal };
    for (const projection of projections) {
      this.workers.set(projection.name, new Worker(projection, this.parts));
    }
  }

  get names(): string[] {
    return [...this.workers.keys()];
  }

  /** Keeps every table close to the head in the background, until `close`. */
  follow(): void {
    this.following ??= Promise.all([...this.workers.values()].map((worker) => this.keepUp(worker)));
  }

  /** Runs a query once the table reflects every command acknowledged so far, in any process. */
  async read<C extends Columns, E extends NewEvent, T>(
    projection: Projection<C, E>,
    query: (queries: Queries, table: Table<C>) => PromiseLike<T>,
  ): Promise<T> {
    const worker = this.worker(projection.name);
    for (let missing: string | undefined; ; worker.forget()) {
      const table = (await this.atHead(worker)) as unknown as Table<C>;
      try {
        return await this.parts.database.read((queries) => query(queries, table));
      } catch (error) {
        // A rebuild in another process has replaced the table, unless the same one is named again.
        if (!hasFault(error, 'missing_table') || getTableName(table) === missing) throw error;
        missing = getTableName(table);
      }
    }
  }

  /** Resolves when every table has reached the head, however long that takes. */
  async catchUp(): Promise<void> {
    const head = await this.parts.log.head();
    await Promise.all([...this.workers.values()].map((worker) => worker.catchUp(head)));
  }

  async status(): Promise<ProjectionStatus[]> {
    const workers = [...this.workers.values()];
    const builds = await Promise.all(workers.map((w) => this.parts.builds.live(w.projection)));
    const head = await this.parts.log.head();
    return workers.map(({ projection: { name, version }, error }, index) => {
      const position = builds[index]?.position ?? 0;
      return { name, version, position, lag: head - position, error };
    });
  }

  /** Resolves to the id of the last event that went into the new table. */
  async rebuild(name: string, progress: Progress = () => undefined): Promise<number> {
    return this.worker(name).rebuild(progress);
  }

  /** Deletes a stream that has just been erased from every table, also those that nobody advances. */
  async purge(streamId: string): Promise<void> {
    const { log, builds, writer } = this.parts;
    const erased = await log.feed.erasuresOf([streamId]);
    if (erased.size === 0) throw new Error(`${streamId} has not been erased`);
    await builds.purge(writer, erased);
    for (const worker of this.workers.values()) worker.forget();
  }

  async close(): Promise<void> {
    this.stop.abort();
    await this.following;
    for (const worker of this.workers.values()) await worker.idle();
    this.parts.writer.close();
  }

  private worker(name: string): Worker {
    const worker = this.workers.get(name);
    if (worker) return worker;
    const known = this.names.join(', ');
    throw new Refusal('not_found', `There is no projection named "${name}". There are: ${known}.`);
  }

  private async atHead(worker: Worker): Promise<Table<Columns>> {
    const head = await this.parts.log.head();
    const patience = new AbortController();
    const tooLong = sleep(READ_WAIT_MS, undefined, { signal: patience.signal }).then(() => {
      throw new Error('it is still catching up with the log');
    });
    try {
      return (await Promise.race([worker.catchUp(head, patience.signal), tooLong])).table;
    } catch (error) {
      const { name } = worker.projection;
      throw new Refusal('unavailable', `The ${name} list cannot answer yet: ${messageOf(error)}`);
    } finally {
      patience.abort();
    }
  }

  private async keepUp(worker: Worker): Promise<void> {
    const { signal } = this.stop;
    while (!signal.aborted) {
      const reported = worker.error;
      await worker.catchUp(this.parts.log.tail.position).catch(() => {
        if (signal.aborted || worker.error === reported) return;
        this.logger.error(`${worker.projection.name} has stopped: ${worker.error}`);
      });
      const pause = worker.error === null ? FOLLOW_MS : 5 * FOLLOW_MS;
      await sleep(pause, undefined, { signal }).catch(() => undefined);
    }
  }
}
