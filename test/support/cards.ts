import type { Card } from '../../libs/writing/src/evidence.js';

export function card(number: number, changes: Partial<Card> = {}): Card {
  const text = changes.text ?? `Sentence ${number}.`;
  return {
    id: `E${number}`,
    kind: 'fact',
    primary: true,
    sourceId: '1',
    start: 0,
    quote: text,
    text,
    heading: null,
    paragraph: 0,
    ...changes,
  };
}
