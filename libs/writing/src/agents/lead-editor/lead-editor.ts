import { z } from 'zod';
import { readPrompt, type Agent } from '#engine';
import { scoreByRelevance } from '#text';
import type { Assignment } from '../../assignment.js';
import { describeAssignment, numbered } from '../variables.js';

export interface Candidates {
  readonly assignment: Assignment;
  readonly sentences: readonly string[];
}

/** It answers with a number, so a lead is always a sentence that the review has passed. */
export const leadEditor: Agent<Candidates, { lead: number }> = {
  role: 'lead',
  tier: 'fast',
  prompt: readPrompt(import.meta.url, 1),
  format: 'json',
  schema: ({ sentences }) => z.object({ lead: z.int().min(1).max(sentences.length) }),
  replyTokens: () => 30,
  variables: ({ assignment, sentences }) => ({
    assignment: describeAssignment(assignment),
    sentences: numbered(sentences).join('\n'),
  }),
  extract({ assignment, sentences }) {
    const scores = scoreByRelevance(assignment.brief, [...sentences]);
    return { lead: scores.indexOf(Math.max(...scores)) + 1 };
  },
};
