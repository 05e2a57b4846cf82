import { checkClaim, isFactual, verifyClaim, type Asker, type MismatchKind } from '#citations';
import { inParallel, takeTurn } from '#engine';
import { matchingCards } from '../draft/attach-citations.js';
import type { DraftSentence } from '../draft/sentences.js';
import type { Card } from '../evidence.js';
import { pick } from '../slots.js';
import type { Code } from './codes.js';
import { finding, type Draft, type Finding, type Support } from './findings.js';

const MISMATCH_CODES: Readonly<Record<MismatchKind, Code>> = {
  number: 'number_mismatch',
  date: 'date_mismatch',
  name: 'name_mismatch',
  negation: 'negation_mismatch',
  direction: 'direction_mismatch',
  quotation: 'quotation_altered',
  wording: 'not_supported',
};

export interface Checked {
  readonly support: Support | null;
  readonly findings: Finding[];
}

/** Checks each sentence against the cards that it cites. `cards` are all that the task has. */
export function checkCitations(
  asker: Asker,
  draft: Draft,
  cards: ReadonlyMap<string, Card>,
): Promise<Checked[]> {
  return inParallel([...draft.sentences.entries()], async ([index, sentence]): Promise<Checked> => {
    await takeTurn();
    const found = (code: Code, message: string, messageZh: string): Finding =>
      finding(draft, code, index + 1, message, messageZh);
    if (sentence.cites.length === 0) {
      const missing = isFactual(sentence.plain) && !isSubheading(draft, sentence);
      return {
        support: null,
        findings: missing
          ? [
              found(
                'citation_missing',
                'It states a fact and cites nothing.',
                '这句话陈述了事实，却没有引用资料。',
              ),
            ]
          : [],
      };
    }
    const cited = pick(cards, sentence.cites);
    if (cited.length === 0) {
      const support = { label: 'unsupported', judgedBy: 'program', card: null } as const;
      return {
        support,
        findings: [
          found(
            'source_removed',
            'The source that it cites was removed.',
            '它引用的资料已被移除。',
          ),
        ],
      };
    }

    const source = sourceFor(sentence.plain, cited, cards);
    const { label, judgedBy, mismatches } = await verifyClaim(asker, sentence.plain, source);
    const [best = cited[0]] = matchingCards(sentence.plain, cited, 1);
    return {
      support: { label, judgedBy, card: best?.id ?? null },
      findings: mismatches.map(({ kind, message, messageZh }) =>
        found(MISMATCH_CODES[kind], message, messageZh),
      ),
    };
  });
}

function isSubheading({ markdown }: Draft, { start, plain }: DraftSentence): boolean {
  return markdown.slice(0, start).endsWith('# ') && !/\d/.test(plain);
}

/** A card may say "it" for what its paragraph or its source's opening named. */
function sourceFor(
  claim: string,
  cited: readonly Card[],
  cards: ReadonlyMap<string, Card>,
): string {
  const narrow = textOf(cited);
  const { mismatches } = checkClaim(claim, narrow);
  if (mismatches.length === 0 || mismatches.some(({ kind }) => kind !== 'name')) return narrow;
  const all = [...cards.values()];
  const around = cited.flatMap((card) => {
    const earlier = all.filter(
      ({ sourceId, start }) => sourceId === card.sourceId && start < card.start,
    );
    return [
      ...earlier.slice(0, 1),
      ...earlier.filter(({ paragraph }) => paragraph === card.paragraph),
      card,
    ];
  });
  return textOf([...new Set(around)]);
}

function textOf(cards: readonly Card[]): string {
  const lines = cards.flatMap(({ heading, caption, text }) => [heading, caption, text]);
  return [...new Set(lines)].filter(Boolean).join('\n');
}
