import { z } from 'zod';
import { readPrompt, type Agent } from '#engine';
import { stripMarkers } from '#text';
import type { Assignment } from '../../assignment.js';
import { summarise } from '../../extractive/summary.js';
import { describeAssignment, describeOutline, line } from '../variables.js';

export interface Finished {
  readonly assignment: Assignment;
  readonly title: string;
  readonly headings: readonly string[];
  /** The first section. */
  readonly opening: string;
  /** Every request for changes so far, since one may concern the title. */
  readonly comments: readonly string[];
}

const Listing = z.object({ title: line(200), summary: line(1000).transform(stripMarkers) });

export const publisher: Agent<Finished, z.output<typeof Listing>> = {
  role: 'publish',
  tier: 'fast',
  prompt: readPrompt(import.meta.url, 1),
  format: 'json',
  schema: () => Listing,
  replyTokens: () => 1000,
  variables: ({ assignment, title, headings, opening, comments }) => ({
    assignment: describeAssignment(assignment),
    outline: describeOutline(title, headings),
    opening,
    comments: comments.map((comment) => `- From the editor: ${comment}`).join('\n') || 'None.',
  }),
  extract: ({ assignment: { language }, title, opening }) => ({
    title,
    summary: summarise({ language, markdown: opening }) || title,
  }),
};
