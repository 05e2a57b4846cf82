import { Refusal } from '#errors';
import type { Command, Decider } from '#event-log';
import { evolveDocument, type Document } from './document.js';
import type { DocumentEvent, Reading, Upload } from './events.js';

type Nothing = Record<string, never>;

export type DocumentCommand =
  | Command<'Add', Upload>
  | Command<'MarkStored', Nothing>
  | Command<'GiveUpUpload', Nothing>
  | Command<'RecordReading', Reading>
  | Command<'Fail', { error: string }>
  | Command<'Retry', Nothing>
  | Command<'Replace', { documentId: string; reason: string }>
  | Command<'MarkReplaced', { documentId: string }>
  | Command<'Withdraw', { reason: string; supersededBy: string | null }>;

const INTERRUPTED = 'The upload was interrupted. Upload the file again.';

export const noSuchDocument = (): Refusal => new Refusal('not_found', 'There is no such document.');

/** A command whose work is done already gives no events, so any of them can be repeated. */
export const documentDecider: Decider<Document | null, DocumentCommand, DocumentEvent> = {
  initialState: () => null,
  evolve: evolveDocument,
  decide({ type, data }, document): DocumentEvent[] {
    if (type === 'Add') return document ? [] : [{ type: 'document/added', data }];
    if (!document) throw noSuchDocument();
    const { stored, reading, error, replaces, withdrawal } = document;
    const isWaiting = !reading && error === null;
    switch (type) {
      case 'MarkStored':
        return stored ? [] : [{ type: 'document/stored', data }];
      case 'GiveUpUpload':
        return stored || !isWaiting
          ? []
          : [{ type: 'document/failed', data: { error: INTERRUPTED } }];
      case 'RecordReading':
        return reading ? [] : [{ type: 'document/parsed', data }];
      case 'Fail':
        return isWaiting ? [{ type: 'document/failed', data }] : [];
      case 'Retry':
        if (withdrawal) throw new Refusal('conflict', 'The document has been withdrawn.');
        if (error === null) return [];
        if (!stored) throw new Refusal('conflict', INTERRUPTED);
        return [{ type: 'document/retried', data }];
      case 'Replace':
        if (replaces.some(({ documentId }) => documentId === data.documentId)) return [];
        if (withdrawal) throw new Refusal('conflict', 'A withdrawn document supersedes nothing.');
        return [{ type: 'document/replacing', data }];
      case 'MarkReplaced':
        return replaces.some(({ documentId, done }) => documentId === data.documentId && !done)
          ? [{ type: 'document/replaced', data }]
          : [];
      case 'Withdraw':
        return withdrawal ? [] : [{ type: 'document/withdrawn', data }];
    }
  },
};
