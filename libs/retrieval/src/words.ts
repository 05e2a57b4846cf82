import { isStopWord, splitSentences, terms } from '#text';

/** No term holds it, and the stores' tokenisers skip it or never see it. */
const BREAK = ' | ';

export const isCharacter = (term: string): boolean => /^\p{sc=Han}$/u.test(term);

/** English stems, and Chinese characters both in pairs and alone, since many a word is just one. */
export function searchTerms(text: string): string[] {
  const folded = text
    .normalize('NFKD')
    .replace(/(?<=[a-z])[\u0300-\u036f]{1,4}/gi, '')
    // In capitals, WHO and IT are names. The mark keeps them from being dropped as grammar.
    .replace(/\b[A-Z]{2,4}\b/g, (word) => (isStopWord(word.toLowerCase()) ? `${word}0` : word));
  const words = terms(folded).filter((term) => !isCharacter(term));
  return words.concat(folded.match(/\p{sc=Han}/gu) ?? []);
}

/** A chunk's terms as they are stored: those of its context, then each sentence's or row's. */
export function analyse(context: string, text: string): string {
  const sentences = text.split(/\n(?=\s|[|*#-]|\d+\. )/).flatMap(splitSentences);
  return [context, ...sentences].map((part) => searchTerms(part).join(' ')).join(BREAK);
}

export function partsOf(analysed: string): string[][] {
  return analysed.split(BREAK).map((part) => (part === '' ? [] : part.split(' ')));
}
