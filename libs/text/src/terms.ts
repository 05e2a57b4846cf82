import { stemmer } from 'stemmer';
import { eng } from 'stopword';

// The library's list lacks several of the words that questions are made of.
const STOP_WORDS = new Set([...eng, ...'does its not she so when whom whose why will'.split(' ')]);

const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`;
// Bounded, because an unbounded repeat overflows the matcher's stack on a giant run.
const TOKEN = new RegExp(
  String.raw`([${CJK}]{1,5000})|\d{1,20}(?:[.,]\d{1,20}){1,6}|(?:(?![${CJK}])[\p{L}\p{N}\p{M}]){1,64}`,
  'gu',
);

/** Whether a lower-case English word is there for the grammar only. */
export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word);
}

/** What a text is searched by, in order: stems of its words, and overlapping pairs of CJK. */
export function terms(text: string): string[] {
  const folded = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=[a-z])['’](?:s|t|d|m|re|ve|ll)\b/g, '');
  const stems = new Map<string, string>();
  const found: string[] = [];
  for (const [token, cjk] of folded.matchAll(TOKEN)) {
    if (cjk !== undefined) {
      found.push(...bigrams(cjk));
    } else if (!isStopWord(token)) {
      const stem = stems.get(token) ?? stemmer(token.replaceAll(',', ''));
      stems.set(token, stem);
      found.push(stem);
    }
  }
  return found;
}

function bigrams(run: string): string[] {
  const characters = Array.from(run);
  if (characters.length === 1) return characters;
  return characters.slice(1).map((second, index) => `${characters[index]}${second}`);
}
