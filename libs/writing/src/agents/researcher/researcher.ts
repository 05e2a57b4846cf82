import { z } from 'zod';
import { clipped, readPrompt, type Agent } from '#engine';
import { cutTo } from '#text';
import type { Assignment } from '../../assignment.js';
import type { Excerpt } from '../../evidence.js';
import { chooseEvidence } from '../../extractive/research.js';
import { inUnits } from '../../lengths.js';
import { oneLine } from '../../wording.js';
import { describeAssignment } from '../variables.js';

export interface Bucket {
  readonly assignment: Assignment;
  readonly excerpts: readonly Excerpt[];
  readonly sourceTitles: Record<string, string>;
  /** It has chosen nothing from any lot, and given no reason. */
  readonly again?: true;
}

const LEAST_WORDS = 400;

type ChoiceSchema = z.ZodObject<{
  chosen: z.ZodArray<z.ZodInt>;
  missing: z.ZodOptional<z.ZodNullable<z.ZodString>>;
}>;

export const choice = (sentences: number): ChoiceSchema =>
  z.object({
    chosen: z.array(z.int().min(1).max(sentences)).max(sentences),
    missing: clipped(z.string(), 200).nullish(),
  });

type Choice = z.output<ChoiceSchema>;

/** It answers with numbers, so a card is always a span of its source and never a model's words. */
export const researcher: Agent<Bucket, Choice> = {
  role: 'research',
  tier: 'fast',
  prompt: readPrompt(import.meta.url, 1),
  format: 'json',
  keyedByVariables: true,
  schema: ({ excerpts }) => choice(excerpts.length),
  replyTokens: ({ excerpts }) => 100 + excerpts.length * 5,
  variables: ({ assignment, excerpts, sourceTitles, again }) => ({
    assignment: describeAssignment(assignment),
    sentences: listSentences(excerpts, sourceTitles),
    count: String(excerpts.length),
    again: again ? ' Look again: list their numbers, or else say what is missing.' : '',
  }),
  extract({ assignment, excerpts, sourceTitles }) {
    const evidence = excerpts.map((excerpt, index) => ({ ...excerpt, id: String(index + 1) }));
    const brief = [assignment.brief, ...assignment.requiredTerms].join('\n');
    // A short piece picks its few sentences later, and needs more than a few to pick from.
    const targetLength = Math.max(
      assignment.targetLength,
      inUnits(LEAST_WORDS, assignment.language),
    );
    const request = { ...assignment, brief, targetLength, evidence, sourceTitles };
    const { relevant, missing } = chooseEvidence(request);
    return { chosen: relevant.map(Number), missing };
  },
};

function listSentences(excerpts: readonly Excerpt[], titles: Record<string, string>): string {
  const place = (excerpt?: Excerpt): string =>
    excerpt ? oneLine([titles[excerpt.sourceId], excerpt.heading].filter(Boolean).join(' > ')) : '';
  return excerpts
    .flatMap((excerpt, index) => [
      ...(place(excerpt) === place(excerpts[index - 1])
        ? []
        : [`From ${cutTo(place(excerpt), 150)}:`]),
      `${index + 1}. ${excerpt.text}`,
    ])
    .join('\n');
}
