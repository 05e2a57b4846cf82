import { z } from 'zod';
import { readPrompt, type Agent } from '#engine';
import type { Assignment } from '../../assignment.js';
import type { Card, Excerpt } from '../../evidence.js';
import { classify } from '../../extractive/classify.js';
import { chooseEvidence } from '../../extractive/research.js';
import { inUnits } from '../../lengths.js';
import { oneLine } from '../../wording.js';
import { describeAssignment } from '../variables.js';

export interface Bucket {
  readonly assignment: Assignment;
  readonly excerpts: readonly Excerpt[];
  readonly sourceTitles: Record<string, string>;
}

const LEAST_WORDS = 400;

// Lists of numbers take a sixth of the tokens that an object for each card would.
const choice = (sentences: number) => {
  const numbers = z.array(z.int().min(1).max(sentences)).max(sentences);
  const some = numbers.catch([]);
  return z.object({
    chosen: numbers,
    quotes: some,
    examples: some,
    risks: some,
    firstHand: some,
    missing: z.string().nullish(),
  });
};

export type Choice = z.output<ReturnType<typeof choice>>;

/** What the researcher made of a sentence, or undefined if it was not chosen. */
export function cardOf(
  choice: Choice,
  sentence: number,
): Pick<Card, 'kind' | 'primary'> | undefined {
  if (!choice.chosen.includes(sentence)) return undefined;
  const lists = [
    ['quote', choice.quotes],
    ['risk', choice.risks],
    ['example', choice.examples],
  ] as const;
  const kind = lists.find(([, numbers]) => numbers.includes(sentence))?.[0] ?? 'fact';
  return { kind, primary: choice.firstHand.includes(sentence) };
}

/** It answers with numbers, so a card is always a span of its source and never a model's words. */
export const researcher: Agent<Bucket, Choice> = {
  role: 'research',
  tier: 'fast',
  prompt: readPrompt(import.meta.url, 1),
  format: 'json',
  schema: ({ excerpts }) => choice(excerpts.length),
  replyTokens: ({ excerpts }) => 150 + excerpts.length * 12,
  variables: ({ assignment, excerpts, sourceTitles }) => ({
    assignment: describeAssignment(assignment),
    sentences: listSentences(excerpts, sourceTitles),
    count: String(excerpts.length),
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
    const cards = evidence
      .filter(({ id }) => relevant.includes(id))
      .map(({ id, text }) => ({ sentence: Number(id), ...classify(text) }));
    const where = (test: (card: (typeof cards)[number]) => boolean): number[] =>
      cards.filter(test).map(({ sentence }) => sentence);
    return {
      chosen: where(() => true),
      quotes: where(({ kind }) => kind === 'quote'),
      examples: where(({ kind }) => kind === 'example'),
      risks: where(({ kind }) => kind === 'risk'),
      firstHand: where(({ primary }) => primary),
      missing,
    };
  },
};

function listSentences(excerpts: readonly Excerpt[], titles: Record<string, string>): string {
  const place = (excerpt?: Excerpt): string =>
    excerpt ? oneLine([titles[excerpt.sourceId], excerpt.heading].filter(Boolean).join(' > ')) : '';
  return excerpts
    .flatMap((excerpt, index) => [
      ...(place(excerpt) === place(excerpts[index - 1])
        ? []
        : [`From ${place(excerpt).slice(0, 150).toWellFormed()}:`]),
      `${index + 1}. ${excerpt.text}`,
    ])
    .join('\n');
}
