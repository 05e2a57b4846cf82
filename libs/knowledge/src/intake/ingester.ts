import { setMaxListeners } from 'node:events';
import { Injectable, Logger } from '@nestjs/common';
import { eq } from 'drizzle-orm';
import PQueue from 'p-queue';
import { Database } from '#database';
import { messageOf } from '#errors';
import { EventLog } from '#event-log';
import { Projections } from '#projections';
import { inBackground, type Background } from '../background.js';
import { nullIfErased } from '../documents/documents.js';
import { documentsProjection } from '../documents/projection.js';
import { DocumentReader } from './document-reader.js';

const AT_ONCE = 4;
const AFTER_FAULT_MS = 5000;
/** How many documents are looked up at a time. */
const BACKLOG = 500;
const WAKING_TYPES = [
  'document/added',
  'document/stored',
  'document/retried',
  'document/replacing',
];

/** Parses uploads. Of all the processes on one store, the one with its lock does the work. */
@Injectable()
export class Ingester {
  private readonly logger = new Logger('Ingester');

  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly projections: Projections,
    private readonly reader: DocumentReader,
  ) {}

  /** A short-lived process names its own in `only`, so as not to begin others' and then exit. */
  start(only?: ReadonlySet<string>): Background {
    const lock = this.database.openLock('ingest');
    const queue = new PQueue({ concurrency: AT_ONCE });
    const busy = new Set<string>();

    const advance = async (id: string, signal: AbortSignal): Promise<void> => {
      try {
        if (lock.held && !signal.aborted) await this.reader.advance(id, signal).catch(nullIfErased);
        busy.delete(id);
      } catch (error) {
        if (!signal.aborted) this.logger.error(`Document ${id} is held up: ${messageOf(error)}`);
        setTimeout(() => busy.delete(id), AFTER_FAULT_MS).unref();
      }
    };
    const sweep = async (signal: AbortSignal): Promise<boolean> => {
      if (queue.size > 0) return true;
      const waiting = only ? [...only] : await this.waiting();
      if (waiting.length === 0) return only !== undefined;
      if (!(await lock.tryAcquire())) return true;
      setMaxListeners(0, signal);
      for (const id of waiting.filter((one) => !busy.has(one))) {
        busy.add(id);
        void queue.add(() => advance(id, signal));
      }
      return true;
    };

    const sweeping = inBackground('Ingester', this.log, WAKING_TYPES, sweep);
    return {
      async stop() {
        await sweeping.stop();
        await queue.onIdle();
        lock.release();
      },
    };
  }

  /** Only a hint, oldest first. Each one's stream decides. */
  private async waiting(): Promise<string[]> {
    const rows = await this.projections.read(documentsProjection, (queries, documents) =>
      queries
        .select({ id: documents.documentId })
        .from(documents)
        .where(eq(documents.isProcessing, true))
        .orderBy(documents.position)
        .limit(BACKLOG),
    );
    return rows.map(({ id }) => id);
  }
}
