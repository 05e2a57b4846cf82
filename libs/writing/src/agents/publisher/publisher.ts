import { z } from 'zod';
import { readPrompt, type Agent } from '#engine';
import type { Assignment } from '../../assignment.js';
import { headingFaults } from '../../draft/wording-checks.js';
import { summarise } from '../../extractive/summary.js';
import { LANGUAGE_NAMES } from '../../wording.js';
import { bulleted, describeAssignment, describeOutline, line } from '../variables.js';

export interface Finished {
  readonly assignment: Assignment;
  readonly title: string;
  readonly maxTitleLength: number;
  readonly headings: readonly string[];
  /** The start of the text. */
  readonly opening: string;
  /** Every request for changes so far, since one may concern the title. */
  readonly comments: readonly string[];
}

export const wording = (
  longestTitle: number,
): z.ZodObject<Record<'title' | 'summary', z.ZodString>> =>
  z.object({ title: line(longestTitle), summary: line(600) });

export const publisher: Agent<Finished, { title: string; summary: string }> = {
  role: 'publish',
  tier: 'fast',
  prompt: readPrompt(import.meta.url, 1),
  format: 'json',
  schema: ({ maxTitleLength, title }) => wording(Math.max(maxTitleLength, title.length)),
  replyTokens: () => 300,
  variables: ({ assignment, title, headings, opening, comments }) => ({
    assignment: describeAssignment(assignment),
    outline: describeOutline(title, headings),
    opening,
    comments: bulleted(comments),
    language: LANGUAGE_NAMES[assignment.language],
  }),
  // A new title is published without a review, so the program checks it here.
  check: (given, { assignment, title, headings, opening, comments }) =>
    given.title === title
      ? []
      : headingFaults(
          given.title,
          assignment,
          [title, opening, ...headings, ...comments].join('\n'),
        ),
  extract: ({ assignment: { language }, title, opening }) => ({
    title,
    summary: summarise({ language, markdown: opening }) || title,
  }),
};
