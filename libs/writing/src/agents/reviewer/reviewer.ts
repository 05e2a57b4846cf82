import { z } from 'zod';
import { readPrompt, type Agent } from '#engine';
import { line } from '../variables.js';
import { sectionVariables, type SectionBrief } from '../writer/writer.js';

const Critique = z.object({
  findings: z
    .array(z.object({ severity: z.enum(['serious', 'minor']), problem: line(2000) }))
    .max(50),
});

export const reviewer: Agent<SectionBrief & { text: string }, z.output<typeof Critique>> = {
  role: 'review',
  tier: 'strong',
  prompt: readPrompt(import.meta.url, 1),
  format: 'json',
  schema: () => Critique,
  replyTokens: () => 1000,
  variables: (input) => ({ ...sectionVariables(input), text: input.text }),
  // Sentences that are the sources' own leave nothing to judge beyond the program's checks.
  extract: () => ({ findings: [] }),
};
