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

/** What wording alone shows. Without a sign of being first-hand, a card counts as secondary. */
export function classify(text: string): Pick<Card, 'kind' | 'primary'> {
  const kind = KINDS.find(([, pattern]) => pattern.test(text))?.[0] ?? 'fact';
  return { kind, primary: kind === 'quote' || FIRST_HAND.test(text) };
}
