import type { IndexedDocument } from '#retrieval';
import { coinWord, COMMON_WORDS, seeded, type Random } from '../prose.js';

/** Each is a section, and so one chunk. */
export const CHUNKS_A_DOCUMENT = 20;

const VOCABULARY = 500_000;
const TOPIC_WORDS = 40;
const HAN = { first: 0x4e00, used: 4000 };

const below = (random: Random, count: number): number => Math.floor(random() * count);
/** A log-uniform rank gives Zipf's law. */
const zipf = (random: Random, count: number): number => Math.floor(count ** random()) - 1;

/** Near seeds give near first numbers, so a few are thrown away. */
export function randomFor(seed: number): Random {
  const random = seeded(seed + 1);
  for (let step = 0; step < 4; step++) random();
  return random;
}

export function wordAt(rank: number, chinese: boolean): string {
  const random = randomFor(rank);
  if (!chinese) return COMMON_WORDS[rank] ?? coinWord(random);
  const length = rank < 40 ? 1 : 2 + below(random, 1.3);
  const codes = Array.from({ length }, () => HAN.first + Math.floor(HAN.used * random() ** 3));
  return String.fromCodePoint(...codes);
}

export interface Made {
  readonly document: IndexedDocument;
  /** Words from one sentence of one chunk, and some that are not in it. */
  readonly question: { text: string; chunk: number };
}

/** Every fourth is Chinese. A fifth of the words are the document's own topic. */
export function documentAt(number: number): Made {
  const random = randomFor(number * 7919);
  const chinese = number % 4 === 3;
  const space = chinese ? '' : ' ';
  const anyWord = (): string => wordAt(zipf(random, VOCABULARY), chinese);
  const topic = Array.from({ length: TOPIC_WORDS }, () =>
    wordAt(100 + zipf(random, VOCABULARY), chinese),
  );
  const words = (count: number): string[] =>
    Array.from(
      { length: count },
      () => (random() < 0.2 && topic[zipf(random, TOPIC_WORDS)]) || anyWord(),
    );
  const sections = Array.from({ length: CHUNKS_A_DOCUMENT }, () =>
    Array.from({ length: 4 + below(random, 3) }, () =>
      words(12 + below(random, chinese ? 12 : 18)),
    ),
  );
  const prose = (sentence: string[]): string =>
    chinese ? `${sentence.join('')}。` : `The ${sentence.join(' ')}. `;
  const text = sections
    .map((sentences) => `## ${words(3).join(space)}\n\n${sentences.map(prose).join('')}`)
    .join('\n\n');

  const chunk = below(random, CHUNKS_A_DOCUMENT);
  const asked = [...(sections[chunk]?.[1] ?? []).slice(2, 9), anyWord(), anyWord()];
  const title = topic.slice(0, 3).join(space);
  const place = { id: `d${number}`, baseId: 'bench', pages: null, date: null, confidential: false };
  return { document: { ...place, title, text }, question: { text: asked.join(space), chunk } };
}
