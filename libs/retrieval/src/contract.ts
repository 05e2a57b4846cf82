export interface IndexedDocument {
  readonly id: string;
  readonly baseId: string;
  readonly title: string;
  /** Markdown. */
  readonly text: string;
  /** The offset in `text` at which each page starts. */
  readonly pages: readonly number[] | null;
  /** YYYY-MM-DD. */
  readonly date: string | null;
  readonly confidential: boolean;
}

/** Which documents a search may see. */
export interface Scope {
  readonly baseIds: readonly string[];
  readonly documentIds?: readonly string[] | undefined;
  /** YYYY-MM-DD, both included. Either one leaves out documents that have no date. */
  readonly from?: string | undefined;
  readonly to?: string | undefined;
}

export interface Query extends Scope {
  readonly text: string;
  readonly limit: number;
  /** A query is also treated so when its scope holds a confidential document. */
  readonly confidential?: boolean | undefined;
  /** By default hybrid, if there is an embeddings endpoint. The other two are never reranked. */
  readonly mode?: 'lexical' | 'dense' | 'hybrid' | undefined;
}

export interface Hit {
  documentId: string;
  baseId: string;
  chunk: number;
  start: number;
  end: number;
  heading: string | null;
  /** Exactly the document's text from `start` to `end`. */
  text: string;
  /** The header of a table that began in an earlier chunk. */
  tableHeader?: string;
  /** What the hits are ordered by. It compares only within one search. */
  score: number;
  scores: { lexical: number | null; dense: number | null; rerank: number | null };
}

export interface Found {
  hits: Hit[];
  /** What was unavailable or incomplete. */
  notes: string[];
}

/** `key` names a chunk of one version of a document, and is the same on every machine. */
export interface Scored {
  readonly key: string;
  readonly score: number;
}

/** Vectors compare only within a space: one model at one dimension. */
export interface Embedding {
  readonly space: string;
  readonly vector: Float32Array;
}

/** Finds the keys of candidates. Scoring, fusion and reranking are the same for every store. */
export interface Store {
  byWords(terms: readonly string[], scope: Scope, limit: number): Promise<string[]>;
  /** `limit` counts windows, so a key may repeat. */
  byMeaning(query: Embedding, scope: Scope, limit: number): Promise<string[]>;
}
