import { Injectable } from '@nestjs/common';
import type { Principal } from '#access';
import { pageAt } from '#documents';
import { Retriever, type Hit } from '#retrieval';
import { baseFor, type Base } from './bases/base.js';
import { Bases } from './bases/bases.js';
import { Contents } from './documents/contents.js';
import { isUsable, provenanceOf, statusOf } from './documents/document.js';
import type { Document, Status, Withdrawal } from './documents/document.js';
import { Documents, nullIfErased } from './documents/documents.js';
import { Indexer } from './search/indexer.js';

export type NamedBase = Pick<Base, 'id' | 'name' | 'confidential'>;
type Provenance = ReturnType<typeof provenanceOf>;

export type KnowledgeHit = Hit & Provenance & { page: number | null };

export interface KnownDocument extends Provenance {
  readonly id: string;
  readonly baseId: string;
  readonly status: Status;
  readonly text: string | null;
  readonly pages: number[] | null;
  readonly withdrawal: Withdrawal | null;
}

const named = ({ id, name, confidential }: Base): NamedBase => ({ id, name, confidential });

/** What other libraries may ask of the knowledge bases. Only `basesFor` checks access. */
@Injectable()
export class Knowledge {
  constructor(
    private readonly known: Bases,
    private readonly documents: Documents,
    private readonly contents: Contents,
    private readonly indexer: Indexer,
    private readonly retriever: Retriever,
  ) {}

  /** The bases named, or with null all that the person may read. Refuses any other. */
  async basesFor(reader: Principal, ids: readonly string[] | null): Promise<NamedBase[]> {
    if (ids === null) return (await this.known.readBy(reader)).map(named);
    const all = await this.known.all();
    return [...new Set(ids)].map((id) => named(baseFor(all, id, reader)));
  }

  /** As they are now. An unknown id is left out. */
  async bases(ids: readonly string[]): Promise<NamedBase[]> {
    const all = await this.known.all();
    return ids.flatMap((id) => all.get(id) ?? []).map(named);
  }

  /** Waits for the index, and then holds each hit against its document's stream. */
  async search(
    query: Parameters<Retriever['search']>[0],
    signal?: AbortSignal,
  ): Promise<{ hits: KnowledgeHit[]; notes: string[] }> {
    if (query.baseIds.length === 0) return { hits: [], notes: [] };
    await unlessAborted(this.indexer.catchUp(), signal);
    const bases = await this.bases(query.baseIds);
    const confidential = query.confidential === true || bases.some((base) => base.confidential);
    const found = await this.retriever.search({ ...query, confidential }, signal);

    const documents = new Map<string, Document | null>();
    for (const id of new Set(found.hits.map(({ documentId }) => documentId))) {
      documents.set(id, await this.documents.find(id).catch(nullIfErased));
    }
    const hits = found.hits.flatMap((hit) => {
      const document = documents.get(hit.documentId) ?? null;
      if (!isUsable(document) || !query.baseIds.includes(document.upload.baseId)) return [];
      return { ...hit, ...provenanceOf(document), page: pageAt(document.reading.pages, hit.start) };
    });
    return { hits, notes: found.notes };
  }

  /** Null if it is unknown. Throws `Erased`. */
  async document(id: string): Promise<KnownDocument | null> {
    const document = await this.documents.find(id);
    if (!document) return null;
    const { upload, reading, withdrawal } = document;
    return {
      id,
      baseId: upload.baseId,
      ...provenanceOf(document),
      // A withdrawal that names it as the successor may be read a moment before it is shown as ready.
      status: reading ? 'ready' : statusOf(document),
      text: await this.contents.text(document),
      pages: reading?.pages ?? null,
      withdrawal,
    };
  }
}

/** The work goes on, since others need it too. */
function unlessAborted(work: Promise<void>, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason as Error);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}
