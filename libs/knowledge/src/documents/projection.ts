import { z } from 'zod';
import type { ColumnKit } from '#database';
import type { StateProjection } from '#projections';
import { searchable } from '#text';
import { evolveDocument, provenanceOf, statusOf, type Document } from './document.js';
import { DOCUMENT_TYPES, type DocumentEvent } from './events.js';
import { DocumentStatus } from './view.js';

/** A document's status, unless it is withdrawn. */
export const Standing = z.enum([...DocumentStatus.options, 'withdrawn']);

const columns = (kit: ColumnKit) => ({
  documentId: kit.id('document_id').notNull(),
  baseId: kit.id('base_id').notNull(),
  /** The id of the document's first event. */
  position: kit.int('position').notNull(),
  standing: kit.id('standing').notNull(),
  isProcessing: kit.bool('is_processing').notNull(),
  search: kit.text('search').notNull(),
  snapshot: kit.json<Document>('snapshot').notNull(),
});

export const documentsProjection: StateProjection<ReturnType<typeof columns>, DocumentEvent> = {
  name: 'documents',
  version: 1,
  columns,
  primaryKey: ['documentId'],
  indexes: [
    { on: ['baseId', 'position'] },
    { on: ['baseId', 'standing', 'position'] },
    { on: ['isProcessing', 'position'] },
  ],
  types: DOCUMENT_TYPES,
  texts: ['name', 'title', 'url', 'contentType', 'error', 'warnings', 'reason'],
  fold(row, event) {
    const snapshot = evolveDocument(row?.snapshot ?? null, event);
    if (!snapshot) return null;
    const { id, upload, withdrawal } = snapshot;
    const status = statusOf(snapshot);
    return {
      documentId: id,
      baseId: upload.baseId,
      position: row?.position ?? event.id,
      standing: withdrawal ? 'withdrawn' : status,
      isProcessing: status === 'processing',
      search: searchable([id, provenanceOf(snapshot).title, upload.name, upload.url].join('\n')),
      snapshot,
    };
  },
};
