import { z } from 'zod';
import { clipped, readPrompt, type Agent } from '#engine';
import { cutTo } from '#text';
import type { Assignment } from '../../assignment.js';
import { bulleted, describeAssignment, line } from '../variables.js';

export interface Sources {
  readonly assignment: Assignment;
  /** A few sources' titles and first words, which show their subject and their language. */
  readonly openings: readonly string[];
}

export const Queries = z.object({
  queries: z
    .array(clipped(line(200), 80))
    .min(1)
    .max(5),
});

export const planner: Agent<Sources, z.output<typeof Queries>> = {
  role: 'queries',
  tier: 'fast',
  prompt: readPrompt(import.meta.url, 1),
  format: 'json',
  keyedByVariables: true,
  schema: () => Queries,
  replyTokens: () => 200,
  variables: ({ assignment, openings }) => ({
    assignment: describeAssignment(assignment),
    sources: bulleted(openings),
  }),
  extract: ({ assignment }) => ({ queries: [cutTo(assignment.brief, 200)] }),
};
