import type { Card } from '../evidence.js';
import { paragraphKey } from '../extractive/prose.js';
import { shortened } from '../wording.js';
import type { Shape } from './shape.js';

/** Neighbouring cards, which the outliner places as one. */
export interface Topic {
  readonly cards: readonly Card[];
  readonly preview: string;
}

/** More than this and a small model loses track of the numbers. */
const USUAL_TOPICS = 24;
const USUAL_TOPICS_PER_SECTION = 3;
const LEAST_TOPICS_PER_SECTION = 2;
const TOKENS_PER_NUMBER = 8;

/**
 * Groups and abridges cards until they fit `tokens`, so that the outliner sees all of the material
 * however much there is. With no limit, each card is a topic.
 */
export function toTopics(
  cards: readonly Card[],
  { minSections, maxSections }: Pick<Shape, 'minSections' | 'maxSections'>,
  tokens: number,
): Topic[] {
  const usual = Math.min(USUAL_TOPICS, maxSections * USUAL_TOPICS_PER_SECTION);
  const wanted = Math.max(usual, minSections * LEAST_TOPICS_PER_SECTION);
  const groups = group(cards, Number.isFinite(tokens) ? cards.length / wanted : 1);
  const tokensEach = tokens / groups.length - TOKENS_PER_NUMBER;
  return groups.map((own) => {
    const heading = own[0]?.heading;
    const text = `${heading ? `(${heading}) ` : ''}${own.map((card) => card.text).join(' ')}`;
    const perToken = /\p{sc=Han}/u.test(text) ? 0.6 : 2.5;
    return {
      cards: own,
      preview: shortened(text, Math.max(12, Math.floor(tokensEach * perToken))),
    };
  });
}

// A group ends with a paragraph if it can, and with its heading in any case once it is half full.
function group(cards: readonly Card[], size: number): Card[][] {
  const groups: Card[][] = [];
  for (const card of cards) {
    const last = groups.at(-1);
    const previous = last?.at(-1);
    const sameHeading = previous?.sourceId === card.sourceId && previous.heading === card.heading;
    const sameParagraph = previous !== undefined && paragraphKey(previous) === paragraphKey(card);
    const room = size <= 1 ? 1 : size * (sameParagraph ? 1.5 : sameHeading ? 1 : 0.5);
    if (last && last.length < room) last.push(card);
    else groups.push([card]);
  }
  return groups;
}
