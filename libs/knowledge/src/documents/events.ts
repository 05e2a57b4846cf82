import { z } from 'zod';
import { eventType, type EventOf } from '#event-log';

const optional = z.string().nullable();

export const Upload = z.strictObject({
  baseId: z.string(),
  name: z.string(),
  /** These three are as the uploader gave them, and prevail over what the file states. */
  title: optional,
  date: optional,
  url: optional,
  contentType: optional,
  /** It came as text and not as a file, so it needs no parser. */
  isText: z.boolean(),
  size: z.int(),
  sha256: z.string(),
});
export type Upload = z.infer<typeof Upload>;

export const Reading = z.strictObject({
  title: optional,
  date: optional,
  pages: z.array(z.int()).nullable(),
  format: z.string(),
  parser: z.string(),
  /** What the parser could not read. */
  warnings: z.array(z.string()),
});
export type Reading = z.infer<typeof Reading>;

export const documentEvents = {
  /** It precedes the file's bytes, so that no bytes are in the log without a document to erase. */
  'document/added': eventType(Upload),
  /** Every piece of the file is in the log. */
  'document/stored': eventType(z.strictObject({})),
  'document/parsed': eventType(Reading),
  'document/failed': eventType(z.strictObject({ error: z.string() })),
  'document/retried': eventType(z.strictObject({})),
  /** This document is to supersede another as soon as it is parsed. */
  'document/replacing': eventType(z.strictObject({ documentId: z.string(), reason: z.string() })),
  /** The other has been withdrawn, now or earlier, or is erased. */
  'document/replaced': eventType(z.strictObject({ documentId: z.string() })),
  'document/withdrawn': eventType(z.strictObject({ reason: z.string(), supersededBy: optional })),
};
export type DocumentEvent = EventOf<typeof documentEvents>;

export const DOCUMENT_TYPES = Object.keys(documentEvents);
