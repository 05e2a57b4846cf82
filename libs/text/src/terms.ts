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
  const found: string[] = [];
  for (let match = TOKEN.exec(folded); match; match = TOKEN.exec(folded)) {
    const [token, cjk] = match;
    if (cjk !== undefined) addBigrams(cjk, found);
    else if (!isStopWord(token)) found.push(stemOf(token));
  }
  return found;
}

const MOST_STEMS = 20_000;
const stems = new Map<string, string>();

function stemOf(word: string): string {
  const known = stems.get(word);
  if (known !== undefined) return known;
  if (stems.size === MOST_STEMS) stems.clear();
  // A copy, since a slice would keep the whole of its text in memory.
  const own = Buffer.from(word).toString();
  const stem = stemmer(own.replaceAll(',', ''));
  stems.set(own, stem);
  return stem;
}

function addBigrams(run: string, found: string[]): void {
  let previous = '';
  for (const character of run) {
    if (previous) found.push(previous + character);
    previous = character;
  }
  if (previous === run) found.push(run);
}
