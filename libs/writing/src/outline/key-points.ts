import { detectLanguage, terms } from '#text';
import { figuresIn } from '../draft/wording-checks.js';
import type { Proposed } from './shape.js';

/**
 * The writer takes key points for things to say, so one that the outliner made up would become a
 * false sentence. A point is kept if its figures and half of its words are in the section's cards.
 */
export function withGroundedPoints(section: Proposed, brief: string): Proposed {
  const material = section.cards
    .map(({ heading, caption, text }) => [heading, caption, text].join(' '))
    .join('\n');
  const known = `${brief}\n${material}`;
  const [figures, words] = [new Set(figuresIn(known)), new Set(terms(known))];
  const isGrounded = (point: string): boolean => {
    if (!figuresIn(point).every((figure) => figures.has(figure))) return false;
    const own = terms(point);
    const held = own.filter((word) => words.has(word));
    return detectLanguage(point) !== detectLanguage(material) || held.length * 2 >= own.length;
  };
  return { ...section, keyPoints: section.keyPoints.filter(isGrounded) };
}
