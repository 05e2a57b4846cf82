import { z } from 'zod';
import { provenanceOf, statusOf, type Document } from './document.js';

const optional = z.string().nullable();

export const DocumentStatus = z.enum(['processing', 'ready', 'failed']);

const summary = {
  id: z.string(),
  baseId: z.string(),
  title: z.string(),
  name: z.string().describe("The file's name."),
  url: optional,
  date: optional.describe('As given, or else as the file states it.'),
  status: DocumentStatus,
  error: optional.describe('Why it failed.'),
  warnings: z.array(z.string()).describe('What the parser could not read.'),
  size: z.int().describe('Of the file, in bytes.'),
  format: optional,
  parser: optional,
  pageCount: z.int().nullable(),
  addedBy: z.string(),
  addedAt: z.string(),
  supersedes: z.array(z.string()).describe('Documents that are withdrawn once this one is ready.'),
  withdrawal: z
    .object({ reason: z.string(), by: z.string(), at: z.string(), supersededBy: optional })
    .nullable(),
};

export const DocumentSummary = z.object(summary).meta({ id: 'DocumentSummary' });
export type DocumentSummary = z.infer<typeof DocumentSummary>;

export const DocumentView = z
  .object({ ...summary, text: optional.describe('As Markdown, once it is parsed.') })
  .meta({ id: 'Document' });
export type DocumentView = z.infer<typeof DocumentView>;

export function summaryOf(document: Document): DocumentSummary {
  const { id, upload, reading, error, addedBy, addedAt, replaces, withdrawal } = document;
  return {
    id,
    baseId: upload.baseId,
    ...provenanceOf(document),
    name: upload.name,
    status: statusOf(document),
    error,
    warnings: reading?.warnings ?? [],
    size: upload.size,
    format: reading?.format ?? null,
    parser: reading?.parser ?? null,
    pageCount: reading?.pages?.length ?? null,
    addedBy,
    addedAt,
    supersedes: replaces.map(({ documentId }) => documentId),
    withdrawal,
  };
}
