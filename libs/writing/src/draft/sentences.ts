import { splitSentences, stripMarkers, textCache, toPlainText } from '#text';
import { citedIds } from './markers.js';

/** One sentence of a section. Findings address it by its place in the list, counted from 1. */
export interface DraftSentence {
  readonly start: number;
  readonly end: number;
  /** Without markers or markup. Two sentences are the same sentence if this is. */
  readonly plain: string;
  readonly cites: readonly string[];
}

/** A line's list mark, quote mark or heading mark. */
const LINE = /^([ \t]*(?:(?:[-*+]|\d{1,3}[.)]|#{1,6}) +|> *)*)(.+)$/gm;

/** Showing a task reads every revision of every section, and most stages read them again. */
const recent = textCache(2_000_000, readSentences);

export const sentencesOf = (markdown: string): readonly DraftSentence[] => recent.memo(markdown);

function readSentences(markdown: string): DraftSentence[] {
  return [...markdown.matchAll(LINE)].flatMap(({ 1: mark = '', 2: line = '', index }) => {
    let from = index + mark.length;
    return splitSentences(line).flatMap((text) => {
      const start = markdown.indexOf(text, from);
      from = start + text.length;
      const plain = toPlainText(stripMarkers(text));
      return /[\p{L}\p{N}]/u.test(plain) ? { start, end: from, plain, cites: citedIds(text) } : [];
    });
  });
}

/** Gives sentences new citations. Those for which `citesOf` gives nothing stay byte for byte. */
export function recite(
  markdown: string,
  citesOf: (sentence: DraftSentence, number: number) => readonly string[] | undefined,
): string {
  let [result, copied] = ['', 0];
  sentencesOf(markdown).forEach((sentence, index) => {
    const cites = citesOf(sentence, index + 1);
    if (!cites) return;
    // A "!" would make an image of the marker, if something in brackets came after it.
    const bare = stripMarkers(markdown.slice(sentence.start, sentence.end)).replace(
      /(?<!\\)!$/,
      '\\!',
    );
    const after = /^[(:]/.test(markdown.slice(sentence.end, sentence.end + 1)) ? '\\' : '';
    result +=
      markdown.slice(copied, sentence.start) + bare + cites.map((id) => `[${id}]`).join('') + after;
    copied = sentence.end;
  });
  return result + markdown.slice(copied);
}
