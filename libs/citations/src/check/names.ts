import { isStopWord, matchesOf } from '#text';
import { readChineseNames } from './chinese-names.js';
import { readDates } from './dates.js';
import { blank } from './fold.js';

const CAPITALISED = /(?<![\p{sc=Latin}\d])[a-z]?\p{Lu}[\p{sc=Latin}]{1,40}/gu;
const STARTS_SENTENCE = /(?:^|[.!?:"“] ?)$/;
const GENERIC = /^(?:Mr|Mrs|Ms|Dr|Prof|Inc|Ltd|Corp|Co|USD|RMB|CNY|EUR|GBP|YoY|QoQ)$/;

/** The names in a folded text. A Latin name is given word by word. */
export function readNames(text: string): string[] {
  const words = blank(text, readDates(text));
  const latin = matchesOf(words, CAPITALISED).filter(({ 0: word, index }) => {
    if (GENERIC.test(word) || (isStopWord(word.toLowerCase()) && word !== word.toUpperCase()))
      return false;
    if (!STARTS_SENTENCE.test(text.slice(Math.max(0, index - 2), index))) return true;
    // Any word is capitalised here, so a name needs a second sign.
    return (
      /.\p{Lu}/u.test(word) ||
      (/^(?:'s| \p{Lu}| ?\p{sc=Han})/u.test(
        words.slice(index + word.length, index + word.length + 2),
      ) &&
        !/(?:ly|ing|ed)$/.test(word))
    );
  });
  return [...new Set([...latin.map(([word]) => word), ...readChineseNames(text)])];
}
