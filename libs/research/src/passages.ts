export interface Span {
  readonly start: number;
  readonly end: number;
  readonly heading: string | null;
}

/** A document up to this long is taken whole, so that its sentences keep their setting. */
const SHORT_CHARACTERS = 4000;
const OPENING_CHARACTERS = 200_000;

export function openingOf(text: string): Span {
  const lineEnd = text.lastIndexOf('\n', OPENING_CHARACTERS);
  const end = text.length > OPENING_CHARACTERS && lineEnd > 0 ? lineEnd : text.length;
  return { start: 0, end, heading: null };
}

/**
 * The passages in the document's order, each under its heading. A page that is left out starts
 * where the next does, so an offset in the result still gives the page's true number.
 */
export function passagesOf(
  document: { readonly text: string; readonly pages: readonly number[] | null },
  spans: readonly Span[],
): { text: string; pages: number[] | undefined } {
  const { text: whole, pages: starts } = document;
  if (whole.length <= SHORT_CHARACTERS) return { text: whole, pages: starts?.slice() };
  let text = '';
  const pages: number[] = [];
  for (const { start, end, heading } of joined(whole, spans)) {
    const body = whole.slice(start, end);
    const opening = text.length;
    if (text !== '') text += '\n\n';
    if (heading && !/^\s*#{1,6} /.test(body)) text += `## ${heading}\n\n`;
    text += tableHeaderAt(whole, start);
    for (const page of starts?.slice(pages.length).filter((one) => one < end) ?? []) {
      pages.push(page <= start ? opening : text.length + page - start);
    }
    text += body;
  }
  return { text, pages: starts ? pages : undefined };
}

function joined(text: string, spans: readonly Span[]): Span[] {
  const all: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = all.at(-1);
    if (last && text.slice(last.end, span.start).trim() === '') {
      all[all.length - 1] = { ...last, end: Math.max(last.end, span.end) };
    } else all.push(span);
  }
  return all;
}

/** Rows from the middle of a table mean nothing without its first two lines. */
function tableHeaderAt(text: string, start: number): string {
  if (text[start] !== '|') return '';
  const own = text.lastIndexOf('\n', start) + 1;
  // Line by line and with no copy, since the table may be most of a very large document.
  let top = own;
  while (top > 1) {
    const above = text.lastIndexOf('\n', top - 2) + 1;
    if (text[above] !== '|') break;
    top = above;
  }
  const end = text.indexOf('\n', text.indexOf('\n', top) + 1) + 1;
  return end > top && end <= own ? text.slice(top, end) : '';
}
