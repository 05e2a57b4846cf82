// The rendered Markdown is read afresh here, with none of the pipeline's own counting or language
// detection, so that a fault in those shows up as a disagreement.
import MarkdownIt from 'markdown-it';
import type { Language } from '#text';
import type { SourceText } from './briefs.js';

export interface Tally {
  readonly total: number;
  /** Those that failed the check. */
  readonly failed: readonly string[];
}

export interface DraftMeasures {
  readonly markers: Tally;
  readonly quotes: Tally;
  /** Of the title, the headings and the paragraphs. */
  readonly language: Tally;
  readonly length: number;
}

interface Block {
  readonly text: string;
  readonly isHeading: boolean;
  readonly isQuote: boolean;
  /** Its number, if it is an item of a numbered list. */
  readonly item: string | undefined;
}

const REFERENCES = /^(References|参考资料)$/;
/** Any short bracket with a digit, so that a leaked `[E3]` counts as a marker that fails. */
const MARKERS = /\[[A-Za-z]?\d[\w,， -]{0,30}\]/g;
const QUOTATIONS = /“([^”]+)”|"([^"]+)"|「([^」]+)」/g;
/** In words. Anything shorter between quotation marks is a name or a term. */
const SHORTEST_QUOTATION = 4;
const CHARACTERS_PER_WORD = 1.7;

const parser = new MarkdownIt();

export function measureDraft(
  markdown: string,
  language: Language,
  sources: readonly SourceText[],
): DraftMeasures {
  const blocks = blocksOf(markdown);
  const end = blocks.findLastIndex(({ text, isHeading }) => isHeading && REFERENCES.test(text));
  const body = end < 0 ? blocks : blocks.slice(0, end);
  const references = blocks.slice(body.length).filter(({ item }) => item !== undefined);
  const prose = body.filter(({ isHeading }) => !isHeading).map(({ text }) => text);
  // A lead only repeats one of the text's sentences, under the title.
  const hasLead = body[1]?.isQuote && prose.slice(1).some((text) => text.includes(prose[0] ?? ''));
  const readable = sources.map(({ title, text }) => ({
    title: squeezed(title),
    // As it reads, and as it is written: a table row is quoted with the bars between its cells.
    text: squeezed(blocksOf(text).reduce((all, block) => all + block.text, '') + text),
  }));
  const namedBy = (reference: string): SourceText[] =>
    readable.filter(({ title }) => squeezed(reference).startsWith(title));

  const resolves = (marker: string): boolean =>
    references.some(({ item, text }) => marker === `[${item}]` && namedBy(text).length > 0);
  const quotes = [
    ...references.map(({ text }) => ({ quote: excerptOf(text), within: namedBy(text) })),
    ...prose.flatMap(quotationsIn).map((quote) => ({ quote, within: readable })),
  ];
  const altered = quotes.filter(
    ({ quote, within }) => !within.some(({ text }) => text.includes(squeezed(quote))),
  );
  return {
    markers: tally(prose.join('\n').match(MARKERS) ?? [], resolves),
    quotes: { total: quotes.length, failed: altered.map(({ quote }) => quote) },
    language: tally(
      body.map(({ text }) => text),
      (text) => isMostlyIn(text.replace(MARKERS, ''), language),
    ),
    length: lengthOf(
      prose
        .slice(hasLead ? 1 : 0)
        .join(' ')
        .replace(MARKERS, ''),
      language,
    ),
  };
}

function blocksOf(markdown: string): Block[] {
  const tokens = parser.parse(markdown, {});
  return tokens.flatMap(({ type, children }, index) => {
    if (type !== 'inline') return [];
    const parts = (children ?? []).map((one) => (one.type.endsWith('break') ? ' ' : one.content));
    const outer = tokens[index - 2];
    return {
      text: parts.join(''),
      isHeading: tokens[index - 1]?.type === 'heading_open',
      isQuote: outer?.type === 'blockquote_open',
      item: outer?.type === 'list_item_open' ? outer.info : undefined,
    };
  });
}

function tally(items: readonly string[], passes: (item: string) => boolean): Tally {
  return { total: items.length, failed: items.filter((item) => !passes(item)) };
}

const squeezed = (text: string): string => text.replace(/\s/g, '');

/** A reference that quotes nothing is returned whole, and so is not found in its source. */
const excerptOf = (reference: string): string =>
  /[:：] ?“(.+?)…?”$/u.exec(reference)?.[1] ?? reference;

function quotationsIn(paragraph: string): string[] {
  return [...paragraph.replace(MARKERS, '').matchAll(QUOTATIONS)]
    .map(([quoted]) => quoted.slice(1, -1).replace(/[.,。，]$/, ''))
    .filter((quote) => wordsIn(quote).en + wordsIn(quote).zh >= SHORTEST_QUOTATION);
}

function wordsIn(text: string): Record<Language, number> {
  return {
    en: text.match(/[A-Za-z]+/g)?.length ?? 0,
    zh: (text.match(/\p{sc=Han}/gu)?.length ?? 0) / CHARACTERS_PER_WORD,
  };
}

function isMostlyIn(text: string, language: Language): boolean {
  const { en, zh } = wordsIn(text);
  if (language === 'en') return en >= zh;
  // Chinese keeps foreign names as they are, so beside it only words in lower case are English.
  return zh >= (zh > 0 ? (text.match(/\b[a-z]+\b/g)?.length ?? 0) : en);
}

function lengthOf(text: string, language: Language): number {
  if (language === 'zh') return Array.from(squeezed(text)).length;
  return text.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
}
