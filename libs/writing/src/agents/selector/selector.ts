import { z } from 'zod';
import { readPrompt, type Agent } from '#engine';
import type { Assignment } from '../../assignment.js';
import { chooseResults, type Result } from '../../extractive/results.js';
import { describeAssignment } from '../variables.js';

export interface Results {
  readonly assignment: Assignment;
  readonly results: readonly Result[];
}

export const selection = (
  id: z.ZodType<string>,
  most: number,
): z.ZodObject<{ results: z.ZodArray<typeof id> }> => z.object({ results: z.array(id).max(most) });

/** It sees ids and answers with them, so it cannot invent an address or alter one. */
export const selector: Agent<Results, { results: string[] }> = {
  role: 'select',
  tier: 'fast',
  prompt: readPrompt(import.meta.url, 1),
  format: 'json',
  keyedByVariables: true,
  schema: ({ results }) => selection(z.enum(results.map(({ id }) => id)), results.length),
  replyTokens: ({ results }) => 30 + results.length * 6,
  variables: ({ assignment, results }) => ({
    assignment: describeAssignment(assignment),
    results: results.map(({ id, heading, text }) => `[${id}] ${heading}: ${text}`).join('\n'),
    count: String(results.length),
  }),
  extract: ({ assignment, results }) => ({ results: chooseResults(assignment.brief, results) }),
};
