import type { Card } from '../evidence.js';

const KINDS: readonly [Card['kind'], RegExp][] = [
  ['quote', /["“「][^"”」]{12,}["”」]/],
  ['example', /\bfor (?:example|instance)\b|\be\.g\.|例如|比如|为例/i],
  [
    'risk',
    /\b(?:risks?|dangers?|threat\w*|concerns?|drawbacks?|warn\w+)\b|风险|危险|隐患|担[心忧]|威胁/i,
  ],
];

const FIRST_HAND = /\b(?:[Ww]e|[Oo]ur)\b|我们|本公司|本报告/;

/**
 * By wording, since small models label every sentence alike. Unless its source is marked one way
 * or the other, a card is secondary without a sign of being first-hand.
 */
export function classify(text: string, sourceIsPrimary?: boolean): Pick<Card, 'kind' | 'primary'> {
  const kind = KINDS.find(([, pattern]) => pattern.test(text))?.[0] ?? 'fact';
  return { kind, primary: sourceIsPrimary ?? (kind === 'quote' || FIRST_HAND.test(text)) };
}
