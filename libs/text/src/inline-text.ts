import MarkdownIt, { type Env, type StateInline, type Token } from 'markdown-it';
import { stripControls } from './controls.js';
import type { Span } from './sentence-ends.js';

/** A paragraph's Markdown without its markup. */
export interface InlineText {
  text: string;
  /** Where a span of `text` is in the Markdown. */
  locate(span: Span): Span;
}

/** How much the parser had read and written when it started on the next piece of syntax. */
interface Step {
  read: number;
  tokens: number;
  pending: number;
}

const FOOTNOTE =
  /\[\\?\[?(?:\^[^\]\s]{1,40}|\d{1,3}(?:[,–-] ?\d{1,3}){0,9}|[a-z]|(?:note|nb|注) ?\d{1,3}|citation needed|edit|来源请求)\\?\](?:\](?=\())?(?:\([^()\s]{0,300}\)|:\s?\d{1,4}(?:[–-]\d{1,4})?(?=\s|\[))?|<sup[^<>]{0,200}>\[\d{1,3}\]<\/sup>/y;

const parser = new MarkdownIt({ html: true });
// Merging tokens would change the numbers that steps know them by.
parser.inline.ruler2.disable('fragments_join');
parser.inline.ruler.before('text', 'footnote_mark', skipFootnote);
parser.inline.ruler.before('footnote_mark', 'record_step', recordStep);

// markdown-it gives inline tokens no positions, so a rule that matches nothing notes them down.
const stepsOf = new WeakMap<Token[], Step[]>();

function recordStep({ tokens, pos, pending }: StateInline, silent: boolean): boolean {
  if (!silent)
    stepsOf.get(tokens)?.push({ read: pos, tokens: tokens.length, pending: pending.length });
  return false;
}

function skipFootnote(state: StateInline): boolean {
  FOOTNOTE.lastIndex = state.pos;
  const mark = FOOTNOTE.exec(state.src)?.[0];
  if (mark === undefined || state.pos + mark.length > state.posMax) return false;
  // "rows[0]" is an index, and "[a]" is a note's mark only where punctuation comes before it.
  if (/^\[[0a-z]\]/.test(mark) && !/[.,;\]]/.test(state.src.charAt(state.pos - 1))) return false;
  state.pos += mark.length;
  return true;
}

/** `env` holds the document's link definitions. Line breaks are kept; `tidy` joins them. */
export function readInline(markdown: string, env: Env): InlineText {
  const tokens: Token[] = [];
  const steps: Step[] = [];
  stepsOf.set(tokens, steps);
  parser.inline.parse(markdown, parser, env, tokens);

  let text = '';
  const offsets = tokens.map((token) => {
    const offset = text.length;
    text += shown(token);
    return offset;
  });
  const written = (step: Step): number => (offsets[step.tokens] ?? text.length) + step.pending;

  // The character at `offset` came from the last step that began at or before it.
  const origin = (offset: number): Span => {
    const index = lastAtOrBefore(steps, offset, written);
    const [step, next] = [steps[index], steps[index + 1]];
    if (!step) return { start: 0, end: markdown.length };
    const limit = next?.read ?? markdown.length;
    const inside = offset - written(step);
    const fence =
      inside > 0 ? (/^`+ ?/.exec(markdown.slice(step.read, step.read + 9))?.[0].length ?? 0) : 0;
    const start = Math.min(step.read + fence + inside, limit - 1);
    const isLast = offset + 1 >= (next ? written(next) : text.length);
    return { start, end: isLast && /[&\\`<]/.test(markdown.charAt(step.read)) ? limit : start + 1 };
  };

  return {
    text,
    locate: ({ start, end }) => ({ start: origin(start).start, end: origin(end - 1).end }),
  };
}

function shown({ type, content }: Token): string {
  if (type === 'softbreak' || type === 'hardbreak') return '\n';
  if (type === 'html_inline') return /^<\/?(?:br|td|th)\b/i.test(content) ? ' ' : '';
  return type === 'image' ? '' : content;
}

/** The index of the last item whose key is at most `value`, in a list sorted by that key. */
export function lastAtOrBefore<T>(items: T[], value: number, key: (item: T) => number): number {
  let [low, high] = [0, items.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const item = items[middle];
    if (item !== undefined && key(item) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

const WIDE = String.raw`[\p{sc=Han}\u3001-\u303f\uff01-\uff5e]`;
const CHINESE_WRAP = new RegExp(`(?<=${WIDE})\\n|\\n(?=${WIDE})`, 'gu');

/** One line of prose, without what is left of the layout and the markup. */
export function tidy(text: string): string {
  return (
    text
      .replace(/[\u200b\u00ad\ufeff]/g, '')
      // Bold beside Chinese punctuation is not bold to CommonMark, but it was to its author.
      .replace(/(?<=[^\p{ASCII}])\*\*|\*\*(?=[^\p{ASCII}])/gu, '')
      // Converters escape footnote marks, which hides them from the parser.
      .replace(/(?<=[.,;。，；”"\]])\[\d{1,3}\]/g, '')
      .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
      .replace(CHINESE_WRAP, '')
      .replaceAll('\n', ' ')
      .replace(/ (?=[.,;](?: |$))/g, '')
      .trim()
  );
}

/** A line or paragraph of Markdown as plain text. */
export function toPlainText(markdown: string, env: Env = {}): string {
  return tidy(readInline(stripControls(markdown), env).text);
}
