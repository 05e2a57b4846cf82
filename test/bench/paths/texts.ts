import type { Random } from '../prose.js';
import { randomFor, wordAt } from '../retrieval/corpus.js';

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

const VOCABULARY = 20_000;
const LANGUAGE = {
  en: { topic: 'harbour', space: ' ', stop: '. ', unit: ' tonnes', year: (n: number) => `in ${n}` },
  zh: { topic: '港口', space: '', stop: '。', unit: '吨', year: (n: number) => `在${n}年` },
};

/** How sentences, which have no stop yet, are laid out. Only the first is how people write. */
export const SHAPES = {
  prose: (text: string, at: number, stop: string) =>
    text + (at % 5 === 4 ? `${stop.trim()}\n\n` : stop),
  'one-paragraph': (text: string, _at: number, stop: string) => text + stop,
  unpunctuated: (text: string, _at: number, stop: string) => text + stop.slice(1),
  'short-paragraphs': (text: string, _at: number, stop: string) => `${text}${stop.trim()}\n\n`,
  table: (text: string, at: number) =>
    `${at === 0 ? '| Item | Tonnes |\n| --- | --- |\n' : ''}| ${text} | ${at} |\n`,
} as const;
export type Shape = keyof typeof SHAPES;

const below = (random: Random, count: number): number => Math.floor(random() * count);

/** Seeded text that never repeats, with the figures, dates and names that the checker compares. */
export class Author {
  private readonly random: Random;

  constructor(
    readonly language: Language,
    private readonly shape: Shape,
  ) {
    this.random = randomFor(LANGUAGES.indexOf(language));
  }

  /** In most sentences. */
  get topic(): string {
    return LANGUAGE[this.language].topic;
  }

  words(count: number): string {
    return Array.from({ length: count }, () => this.word()).join(LANGUAGE[this.language].space);
  }

  brief(): string {
    return [this.topic, this.words(6)].join(LANGUAGE[this.language].space);
  }

  sentence(): string {
    return this.clause() + LANGUAGE[this.language].stop.trim();
  }

  /** A little under `length` characters. */
  text(length: number): string {
    const { stop } = LANGUAGE[this.language];
    let text = '';
    for (let at = 0; ; at++) {
      const next = SHAPES[this.shape](this.clause(), at, stop);
      if (text && text.length + next.length > length) return text.trim();
      text += next;
    }
  }

  sources(count: number, length: number): { title: string; text: string }[] {
    return Array.from({ length: count }, () => ({ title: this.words(4), text: this.text(length) }));
  }

  /** A log-uniform rank gives Zipf's law. */
  private word(): string {
    return wordAt(Math.floor(VOCABULARY ** this.random()) - 1, this.language === 'zh');
  }

  private clause(): string {
    const { random } = this;
    const { space, unit, year } = LANGUAGE[this.language];
    const text = [
      this.words(2 + below(random, 3)),
      random() < 0.7 && this.topic,
      this.words(3 + below(random, 5)),
      random() < 0.5 && `${below(random, 9000) + 10}${unit}`,
      this.words(2 + below(random, 4)),
      random() < 0.3 && year(1980 + below(random, 45)),
    ]
      .filter(Boolean)
      .join(space);
    return text.charAt(0).toUpperCase() + text.slice(1);
  }
}
