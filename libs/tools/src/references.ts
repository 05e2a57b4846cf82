import type { Principal } from '#access';
import type { Web } from '#web';
import type { Passage, RagQuery } from './rag-search.js';

export interface Base {
  readonly id: string;
  readonly name: string;
  readonly confidential: boolean;
}

export interface KeptDocument {
  readonly baseId: string;
  readonly title: string;
  readonly url: string | null;
  readonly date: string | null;
  readonly text: string | null;
  readonly pages: readonly number[] | null;
  readonly withdrawal: object | null;
}

/** What tasks need of the knowledge bases, which are a feature above this library. */
export interface Library {
  /** With null, all that the person may read. Refuses one that is not theirs to read. */
  basesFor(reader: Principal, ids: readonly string[] | null): Promise<Base[]>;
  bases(ids: readonly string[]): Promise<Base[]>;
  search(
    query: Omit<RagQuery, 'retry'> & { confidential: boolean },
    signal: AbortSignal,
  ): Promise<{ hits: Passage[]; notes: string[] }>;
  /** Throws `Erased` if it was. */
  document(id: string): Promise<KeptDocument | null>;
}

/** What there is to read. A logged result may be old, so these say what holds now. */
export abstract class References {
  abstract readonly library: Library;
  abstract readonly web: Pick<Web, 'canSearch' | 'preferredDomains'>;
  /** It is given a canonical URL. */
  abstract isWithdrawn(url: string): Promise<boolean>;
}
