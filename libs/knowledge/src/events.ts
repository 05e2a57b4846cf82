import { ERASED } from '#event-log';
import { baseEvents } from './bases/base.js';
import { contentEvents } from './documents/contents.js';
import { DOCUMENT_TYPES, documentEvents } from './documents/events.js';

export const knowledgeEvents = { ...baseEvents, ...documentEvents, ...contentEvents };

/** The events that change a list of bases or of documents. */
export const KNOWLEDGE_LIST_TYPES = [...Object.keys(baseEvents), ...DOCUMENT_TYPES, ERASED];
