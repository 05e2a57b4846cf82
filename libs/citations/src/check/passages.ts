import { readSentences, splitSentences } from '#text';
import { fold } from './fold.js';
import { contentTerms } from './wording.js';

/** A sentence, a heading or a table row of a source. */
export interface Passage {
  start: number;
  end: number;
  /** Folded. A row reads "Item: Revenue; 2023: 120". */
  text: string;
  terms: ReadonlySet<string>;
}

type Piece = Omit<Passage, 'terms'>;

const TABLE_RULE = /^(?=.*\|)(?=.*-)[ \t|:-]+\r?$/;
const LINE_MARK = /^\s{0,12}(?:#{1,6} |[-*+>] |\d{1,2}[.)] )?/;
const LONGEST = 1000;

// Line by line, because a heading or a unit line is often plain text with no blank line below.
export function* readPassages(source: string): Generator<Passage> {
  const lines = source.split('\n');
  for (let at = 0, start = 0; at < lines.length;) {
    const isTable = TABLE_RULE.test(lines[at + 1] ?? '');
    const continues = isTable ? /\|/ : /^ {0,4}\p{Ll}/u;
    let next = at + 1;
    while (continues.test(lines[next] ?? '') && lines[next - 1]?.trim()) next += 1;
    const block = lines.slice(at, next).join('\n');
    for (const piece of isTable ? readSentences(block) : readProse(block)) {
      const text = fold(piece.text);
      if (!/[\p{L}\p{N}]/u.test(text)) continue;
      yield { start: start + piece.start, end: start + piece.end, text, terms: contentTerms(text) };
    }
    start += block.length + 1;
    at = next;
  }
}

function readProse(block: string): Piece[] {
  let end = LINE_MARK.exec(block)?.[0].length ?? 0;
  return splitSentences(block.slice(end))
    .flatMap(cutRunOn)
    .map((text) => {
      const start = block.indexOf(text, end);
      end = start + text.length;
      return { start, end, text };
    });
}

// Figures are compared within a passage, so a bound on its length keeps the whole check linear.
function cutRunOn(sentence: string): string[] {
  if (sentence.length <= LONGEST) return [sentence];
  return sentence.match(/[^]{1,999}(?:[\s，；、]|$)|[^]{1,1000}/g) ?? [];
}
