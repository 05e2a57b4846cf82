import type { Language } from '#text';
import { localTime } from '../time-zone.js';
import { TERMS, type Terms, type Vocabulary } from './terms.js';
import { WORDS } from './words.js';

/** Who exported, and when. */
export interface Imprint {
  readonly exportedAt: string;
  /** Imprimatur's version. */
  readonly release: string;
  /** The key's fingerprint. */
  readonly signer: string;
}

/** An export, and whom it is worded for. */
export interface Edition extends Imprint {
  readonly language: Language;
  readonly timeZone: string;
}

export interface Wording {
  readonly say: Readonly<Record<keyof typeof WORDS, string>>;
  /** A name from the log in plain words, or as it is if there are none for it. */
  readonly term: (vocabulary: Vocabulary, name: string) => string;
  readonly time: (instant: string) => string;
}

export function wordingOf({ language, timeZone }: Pick<Edition, 'language' | 'timeZone'>): Wording {
  const index = language === 'en' ? 0 : 1;
  const say = Object.entries(WORDS).map(([key, pair]) => [key, pair[index]]);
  return {
    say: Object.fromEntries(say) as Wording['say'],
    term: (vocabulary, name) => (TERMS[vocabulary] as Terms)[name]?.[index] ?? name,
    time: (instant) => localTime(instant, timeZone),
  };
}
