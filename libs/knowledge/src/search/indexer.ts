import { Injectable } from '@nestjs/common';
import { eq } from 'drizzle-orm';
import PQueue from 'p-queue';
import { Database } from '#database';
import { ERASED, Erased, EventLog, type Recorded } from '#event-log';
import { Projections } from '#projections';
import { Retriever } from '#retrieval';
import { inBackground, type Background } from '../background.js';
import { BASES_STREAM, type BaseEvent } from '../bases/base.js';
import { Bases } from '../bases/bases.js';
import { Contents } from '../documents/contents.js';
import { isUsable, provenanceOf } from '../documents/document.js';
import { Documents } from '../documents/documents.js';
import { isDocumentId } from '../documents/ids.js';
import { documentsProjection } from '../documents/projection.js';
import { Bookmark } from './bookmark.js';

const TYPES = ['document/parsed', 'document/withdrawn', 'base/changed', ERASED];
const SAVE_EVERY = 50;

/** Keeps this process's index in step with the log. An event only says which document to look at. */
@Injectable()
export class Indexer {
  private readonly passes = new PQueue({ concurrency: 1 });
  private readonly writes = new PQueue({ concurrency: 1 });
  private readonly bookmark: Bookmark;
  private readonly stopping = new AbortController();

  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly projections: Projections,
    private readonly bases: Bases,
    private readonly documents: Documents,
    private readonly contents: Contents,
    private readonly retriever: Retriever,
  ) {
    this.bookmark = new Bookmark(log, retriever);
  }

  start(): Background {
    const following = inBackground('Indexer', this.log, TYPES, () => this.catchUp());
    return {
      stop: async () => {
        const stopped = following.stop();
        this.stopping.abort();
        await Promise.all([stopped, this.passes.onIdle()]);
      },
    };
  }

  /** Resolves once the index reflects every command acknowledged so far. */
  async catchUp(): Promise<void> {
    // An installation with no base never opens an index.
    const [first] = await this.log.read(BASES_STREAM, 1);
    if (!first) return;
    const head = await this.log.head();
    await this.passes.add(() => this.pass(first.id, head));
  }

  /** Brings one document's entry up to date, without waiting for a pass that is under way. */
  refresh(id: string): Promise<void> {
    return this.writes.add(() =>
      this.write(id).catch(async (error: unknown) => {
        if (!(error instanceof Erased)) throw error;
        await this.retriever.remove(id, { forget: true });
        // The document's own stream goes first, so whoever erased it may have died before the rest.
        if (error.erasure.streamId !== id || !(await this.contents.erase(error.erasure))) return;
        await this.projections.purge(id);
        await this.database.flush();
      }),
    );
  }

  private async pass(beginning: number, head: number): Promise<void> {
    const from = (await this.bookmark.load()) ?? beginning;
    if (from >= head) return;
    // Each is read as it is now, which is later than all of these events, so once is enough.
    const done = new Set<string>();
    let saved = 0;
    for await (const { events } of this.log.feed.read({ types: TYPES, texts: [] }, from, head)) {
      for (const event of events) {
        for (const id of await this.touchedBy(event)) {
          this.stopping.signal.throwIfAborted();
          if (!done.has(id)) await this.refresh(id);
          done.add(id);
        }
        if (done.size - saved < SAVE_EVERY) continue;
        await this.bookmark.save(event.id);
        saved = done.size;
      }
    }
    await this.bookmark.reach(head, done.size > 0);
  }

  private async touchedBy(event: Recorded): Promise<string[]> {
    if (event.type !== 'base/changed') return [event.streamId].filter(isDocumentId);
    const { id, confidential } = event.data as BaseEvent['data'];
    if (confidential === undefined) return [];
    await this.projections.catchUp([documentsProjection.name]);
    const rows = await this.projections.read(documentsProjection, (queries, documents) =>
      queries.select({ id: documents.documentId }).from(documents).where(eq(documents.baseId, id)),
    );
    return rows.map((row) => row.id);
  }

  private async write(id: string): Promise<void> {
    const document = await this.documents.find(id);
    if (!isUsable(document)) return this.retriever.remove(id);
    const { baseId } = document.upload;
    const { title, date } = provenanceOf(document);
    const text = (await this.contents.text(document)) ?? '';
    const confidential = await this.bases.isConfidential(baseId);
    const { pages } = document.reading;
    await this.retriever.put({ id, baseId, title, text, pages, date, confidential });
    // Another process that shares the index may have dealt with a later event meanwhile.
    const isCurrent =
      isUsable(await this.documents.find(id)) &&
      confidential === (await this.bases.isConfidential(baseId));
    if (!isCurrent) await this.write(id);
  }
}
