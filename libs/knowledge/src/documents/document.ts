import type { Recorded } from '#event-log';
import type { DocumentEvent, Reading, Upload } from './events.js';

export interface Withdrawal {
  readonly reason: string;
  readonly by: string;
  readonly at: string;
  readonly supersededBy: string | null;
}

export interface Replacement {
  readonly documentId: string;
  readonly reason: string;
  readonly by: string;
  readonly done: boolean;
}

export interface Document {
  readonly id: string;
  readonly upload: Upload;
  readonly addedBy: string;
  readonly addedAt: string;
  readonly stored: boolean;
  readonly reading: Reading | null;
  readonly error: string | null;
  readonly replaces: readonly Replacement[];
  readonly withdrawal: Withdrawal | null;
}

export type Status = 'processing' | 'ready' | 'failed';

/** A decider's events have an actor but no time or stream, which no decision needs. */
type Seen = DocumentEvent & Partial<Pick<Recorded, 'actor' | 'ts' | 'streamId'>>;

export function evolveDocument(document: Document | null, event: Seen): Document | null {
  const { type, data, actor: by = '', ts: at = '', streamId: id = '' } = event;
  if (type === 'document/added') {
    const blank = { stored: false, reading: null, error: null, replaces: [], withdrawal: null };
    return { id, upload: data, addedBy: by, addedAt: at, ...blank };
  }
  if (!document) return null;
  switch (type) {
    case 'document/stored':
    case 'document/retried':
      return { ...document, stored: true, error: null };
    case 'document/parsed':
      return { ...document, reading: data, error: null };
    case 'document/failed':
      return { ...document, error: data.error };
    case 'document/replacing':
      return { ...document, replaces: [...document.replaces, { ...data, by, done: false }] };
    case 'document/replaced': {
      const replaces = document.replaces.map((one) =>
        one.documentId === data.documentId ? { ...one, done: true } : one,
      );
      return { ...document, replaces };
    }
    case 'document/withdrawn':
      return { ...document, withdrawal: { ...data, by, at } };
  }
}

/** Whether a search may give it. */
export const isUsable = (document: Document | null): document is Document & { reading: Reading } =>
  document !== null && document.reading !== null && document.withdrawal === null;

/** Those that it has yet to withdraw. */
export const dueReplacements = (document: Document): Replacement[] =>
  isUsable(document) ? document.replaces.filter(({ done }) => !done) : [];

/** Whoever sees it as ready can count on its predecessor being withdrawn. */
export function statusOf(document: Document): Status {
  if (document.error !== null) return 'failed';
  return document.reading && dueReplacements(document).length === 0 ? 'ready' : 'processing';
}

export function provenanceOf({ upload, reading }: Document): {
  title: string;
  url: string | null;
  date: string | null;
} {
  const title = upload.title ?? reading?.title ?? upload.name;
  return { title, url: upload.url, date: upload.date ?? reading?.date ?? null };
}
