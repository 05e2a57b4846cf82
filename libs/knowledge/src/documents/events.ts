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
  'document/added': eventType(
    Upload.describe(
      "An upload began. It precedes the file's bytes, so that no bytes are in the log without " +
        'a document to erase.',
    ),
  ),
  'document/stored': eventType(
    z.strictObject({}).describe('Every piece of the file is in the log.'),
  ),
  'document/parsed': eventType(Reading.describe('The file was read, and can be searched.')),
  'document/failed': eventType(
    z.strictObject({ error: z.string() }).describe('The file could not be read.'),
  ),
  'document/retried': eventType(z.strictObject({}).describe('The file is to be read again.')),
  'document/replacing': eventType(
    z
      .strictObject({ documentId: z.string(), reason: z.string() })
      .describe('This document is to supersede another as soon as it is parsed.'),
  ),
  'document/replaced': eventType(
    z
      .strictObject({ documentId: z.string() })
      .describe('That other document has been withdrawn, now or earlier, or is erased.'),
  ),
  'document/withdrawn': eventType(
    z
      .strictObject({ reason: z.string(), supersededBy: optional })
      .describe('The document is no longer to be used.'),
  ),
};
export type DocumentEvent = EventOf<typeof documentEvents>;

export const DOCUMENT_TYPES = Object.keys(documentEvents);
