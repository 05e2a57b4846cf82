import { MARKER } from './markers.js';

export interface Span {
  start: number;
  end: number;
}

const CLOSERS = String.raw`"'”’»)\]）】》」』*_`;
const STOP = new RegExp(
  String.raw`([.!?。！？…]{1,12})([${CLOSERS}]{0,8})((?: ?${MARKER}){0,40})`,
  'g',
);
const HAN = /\p{sc=Han}/u;

// These come before a name or an example, so they never end a sentence.
const PREFIXES =
  /^(?:Mr|Mrs|Ms|Dr|Prof|Rev|Hon|Gen|Col|Lt|Sgt|Capt|Gov|Sen|Rep|Mt|Ft|Messrs|vs?|cf|viz|e\.g|i\.e|E\.g)$/;
// These may end a sentence, and the next word tells.
const ABBREVIATIONS =
  /^(?:\p{Lu}|(?:\p{L}{1,2}\.)+\p{L}|St|Jr|Sr|Inc|Ltd|Co|Corp|Bros|Dept|Univ|Ave|Rd|etc|al)$/u;
const BEFORE_NUMBERS =
  /^(?:nos?|figs?|vol|pp?|ch|sec|art|eq|ca?|approx|est|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)$/i;
const OPENERS =
  /^["“]?(?:The|An?|It|Its|This|That|These|Those|There|They|Their|He|She|His|Her|We|Our|You|I|In|On|At|By|For|From|As|After|Before|During|Since|When|While|If|But|However|Although|Most|Many|Some|Each|Both|Today)[ ,]/;

/** Where the sentences of a paragraph of prose are, without the space between them. */
export function findSentences(prose: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  for (const match of prose.matchAll(STOP)) {
    const [whole, stop = '', closers = '', markers = ''] = match;
    const end = match.index + whole.length - openingQuote(prose, start, match.index, whole);
    const before = prose.slice(Math.max(start, match.index - 24), match.index);
    const after = prose.slice(end, end + 24);
    if (!isEnd({ before, stop, closers, cited: markers !== '', after })) continue;
    spans.push({ start, end });
    start = end;
  }
  spans.push({ start, end: prose.length });
  return spans.map((span) => trimSpan(prose, span)).filter((span) => span.end > span.start);
}

/** The sentences of a paragraph of prose. Citation markers stay with the sentence they follow. */
export function splitSentences(plainText: string): string[] {
  return findSentences(plainText).map(({ start, end }) => plainText.slice(start, end));
}

export function trimSpan(text: string, { start, end }: Span): Span {
  const piece = text.slice(start, end);
  return { start: end - piece.trimStart().length, end: start + piece.trimEnd().length };
}

// Chinese has no space to show whose a straight quote is: it closes only if one is open.
function openingQuote(prose: string, start: number, at: number, ending: string): 0 | 1 {
  if (!/^[。！？]"$/.test(ending) || !HAN.test(prose.charAt(at + 2))) return 0;
  const quotes = prose.slice(Math.max(start - 200, at - 600, 0), at).split('"');
  const opened = quotes.length > 1 && !/[。！？]$/.test(quotes.at(-2) ?? '');
  return opened && quotes.length % 2 === 0 ? 0 : 1;
}

interface Stop {
  before: string;
  stop: string;
  closers: string;
  cited: boolean;
  after: string;
}

function isEnd({ before, stop, closers, cited, after }: Stop): boolean {
  const next = after.trimStart();
  if (/^[,;:，；：、。]/.test(next)) return false;
  const chinese = /[。！？]/.test(stop) || (/[!?]/.test(stop) && HAN.test(before.slice(-1)));
  if (chinese)
    return cited || (!(/[》）)]/.test(closers) && stop !== '。') && !continuesQuote(closers, next));
  if (next === after)
    return HAN.test(next.charAt(0)) && (cited || (stop === '.' && HAN.test(before.slice(-1))));
  if (cited) return true;
  if (/^(?:\p{Ll}(?!\p{Ll}*\p{Lu})|\.)/u.test(next))
    return isCasualEnd(before, stop + closers, next);
  if (stop !== '.' || closers !== '') return true;

  const word = /[\p{L}\p{N}.°]*$/u.exec(before)?.[0] ?? '';
  if (PREFIXES.test(word) || /^\s*\d{1,2}$/.test(before)) return false;
  if (BEFORE_NUMBERS.test(word) && /^[$£€]?\d/.test(next)) return false;
  return !ABBREVIATIONS.test(word) || OPENERS.test(next);
}

function continuesQuote(closers: string, next: string): boolean {
  return closers !== '' && /^(?:的|等|之类|这句|一类)/.test(next);
}

// Notes are often typed without capitals. No common abbreviation is as long as this.
function isCasualEnd(before: string, ending: string, next: string): boolean {
  return (
    ending === '.' &&
    !next.startsWith('.') &&
    /\p{Ll}{5}$/u.test(before) &&
    !before.endsWith('approx')
  );
}
