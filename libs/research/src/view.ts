import { z } from 'zod';
import type { Source } from './sources.js';

const Origin = z.object({
  kind: z.enum(['web', 'document', 'tool']),
  tool: z.string().optional(),
  step: z.string().optional().describe('Of the call that returned it.'),
  documentId: z.string().optional(),
  baseId: z.string().optional(),
});

/** What a task of any kind shows of its reading. */
export const ResearchView = z.object({
  sources: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      url: z.string().nullable(),
      characters: z.int(),
      pageCount: z.int().nullable(),
      date: z.string().nullable(),
      origin: Origin.nullable().describe('Where research found it. Null if a person gave it.'),
      aside: z.boolean().describe('Looked up for the draft. Only a person cites it.'),
    }),
  ),
  researchProblems: z
    .array(z.object({ tool: z.string(), message: z.string(), failed: z.boolean() }))
    .describe('Tools that failed, which a retry tries again, and what the others left out.'),
});
export type ResearchView = z.infer<typeof ResearchView>;

export function listSources(sources: readonly Source[]): ResearchView['sources'] {
  return sources.map(
    ({ id, title, url = null, text, pages, date = null, origin = null, aside = false }) => ({
      id,
      title,
      url,
      characters: text.length,
      pageCount: pages?.length ?? null,
      date,
      origin,
      aside,
    }),
  );
}
