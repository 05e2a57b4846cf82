import { searchable } from '#text';

/** Scripts that put no space between words. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => `\\p{sc=${script}}`)
  .concat('ー')
  .join('');
/** One such character, looking at the next; or a run of other letters and digits. */
const KEY = new RegExp(
  `[${UNSPACED}](?=([${UNSPACED}]?))|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}]){1,40}`,
  'gu',
);
const NUMBERED = /^\p{L}+(\d{2,})$/u;

/**
 * A text's words, and its pairs of characters where there are no spaces. Each key of a search
 * begins a key of every text in which that search starts a word.
 */
export const searchKeys = (text: string): string[] => [...keysIn(text)];

/** A text's keys, and the numbers that end its words, so that 2024 finds FY2024. */
export function heldKeys(text: string): string[] {
  const keys = keysIn(text);
  for (const key of keys) {
    const number = NUMBERED.exec(key)?.[1];
    if (number) keys.add(number);
  }
  return [...keys];
}

function keysIn(text: string): Set<string> {
  const [plain, keys] = [searchable(text), new Set<string>()];
  // Not `matchAll`, whose copy of this long pattern costs more than searching a brief.
  for (let found; (found = KEY.exec(plain));) keys.add(found[0] + (found[1] ?? ''));
  return keys;
}
