import { inParallel, type Run } from '#engine';
import { estimateTokens } from '#text';
import { reviewer, type Critique, type UnderReview } from '../agents/reviewer/reviewer.js';
import type { DraftSentence } from '../draft/sentences.js';
import type { Card } from '../evidence.js';
import { pick } from '../slots.js';
import { named } from '../wording.js';
import { scoresBy, type Draft } from './findings.js';

type Subject = Omit<UnderReview, 'evidence' | 'sentences'>;

/** The model's opinion of a section. One that has outgrown the context is read in parts. */
export function critiqueOf(
  run: Run,
  subject: Subject,
  { markdown, sentences }: Draft,
  cards: ReadonlyMap<string, Card>,
): Promise<Critique> {
  const read = async (part: readonly DraftSentence[], skipped: number): Promise<Critique> => {
    const cited = pick(
      cards,
      part.flatMap(({ cites }) => cites),
    );
    const input = {
      ...subject,
      evidence: cited.map(({ id, text }) => ({ id, text })),
      sentences: part.map(({ start, end }) => markdown.slice(start, end)),
    };
    if (part.length > 1 && tokensOf(input) > run.room(reviewer)) {
      const half = Math.ceil(part.length / 2);
      const halves = await inParallel([0, half], (from) =>
        read(part.slice(from, from + half), skipped + from),
      );
      return {
        ...scoresBy((dimension) => Math.min(...halves.map((one) => one[dimension]))),
        findings: halves.flatMap(({ findings }) => findings),
      };
    }
    const critique = await run.ask(reviewer, input, `Reviewing ${named(subject)}`);
    const findings = critique.findings.map(({ sentence, ...rest }) => ({
      ...rest,
      sentence: sentence === null ? null : skipped + sentence,
    }));
    return { ...critique, findings };
  };
  return read(sentences, 0);
}

function tokensOf(input: UnderReview): number {
  const shown = Object.values(reviewer.variables(input)).flat().join('\n');
  return estimateTokens(shown) + reviewer.replyTokens(input);
}
