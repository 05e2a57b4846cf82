import { inTurns } from '#engine';
import { detectLanguage, textCache, type Language } from '#text';
import type { Facts } from './facts.js';
import { spelling } from './fold.js';
import { readPassages, type Passage } from './passages.js';
import { withFacts } from './source-facts.js';

/** All that can be known of a source before there is a claim. Claims share it, so it is not changed. */
export interface Source {
  readonly passages: readonly (Passage & Facts)[];
  readonly given: Facts;
  readonly whole: string;
  readonly language: Language;
  /** The first passage of each spelling. */
  readonly bySpelling: ReadonlyMap<string, Passage>;
}

/** Two of the longest sources that a request may hold. */
const KEPT_CHARACTERS = 450_000;

function toSource(passages: (Passage & Facts)[]): Source {
  const given = {
    figures: passages.flatMap(({ figures }) => figures),
    dates: passages.flatMap(({ dates }) => dates),
  };
  const whole = passages.map(({ text }) => text).join('\n');
  const bySpelling = new Map(passages.toReversed().map((one) => [spelling(one.text), one]));
  return { passages, given, whole, language: detectLanguage(whole), bySpelling };
}

const recent = textCache(KEPT_CHARACTERS, (text) =>
  toSource([...withFacts([...readPassages(text)])]),
);

export const readSource = (text: string): Source => recent.memo(text);

/** Reads a source for the checks that follow, and lets other requests be served meanwhile. */
export async function readAhead(text: string): Promise<void> {
  if (recent.has(text)) return;
  const passages = await inTurns(readPassages(text), (one) => one);
  recent.set(text, toSource(await inTurns(withFacts(passages), (one) => one)));
}
