import type { Line } from './lines.js';

interface HtmlBlock {
  kind: 'heading' | 'prose';
  lines: Line[];
}

const BOUNDARY =
  /<!--|-->|<(\/?)(p|div|li|ul|ol|dl|dt|dd|h[1-6]|tr|table|caption|section|article|blockquote|details|summary|figcaption|script|style|pre|head|nav|svg)(?=[\s>/])[^<>]{0,2000}>/gi;
const NOT_PROSE = /^(?:script|style|pre|head|nav|svg)$/;

/** The headings and paragraphs in a block of raw HTML. Inline tags are left for later. */
export function readHtmlBlock(lines: Line[]): HtmlBlock[] {
  let current: HtmlBlock = { kind: 'prose', lines: [] };
  const blocks = [current];
  let hiddenUntil: string | null = null;

  for (const line of lines) {
    let from = 0;
    const keepUpTo = (to: number): void => {
      const text = line.text.slice(from, to);
      if (hiddenUntil === null && text.trim())
        current.lines.push({ text, start: line.start + from, indent: 0 });
    };
    for (const match of line.text.matchAll(BOUNDARY)) {
      const name = match[2]?.toLowerCase() ?? match[0];
      const tag = `${match[1] ?? ''}${name}`;
      if (tag === '-->' && hiddenUntil === null) continue;
      keepUpTo(match.index);
      from = match.index + match[0].length;
      if (hiddenUntil !== null) {
        if (tag === hiddenUntil) hiddenUntil = null;
      } else if (tag === '<!--') {
        hiddenUntil = '-->';
      } else {
        if (NOT_PROSE.test(tag)) hiddenUntil = `/${name}`;
        current = { kind: /^h\d$/.test(tag) ? 'heading' : 'prose', lines: [] };
        blocks.push(current);
      }
    }
    keepUpTo(line.text.length);
  }
  return blocks.filter((block) => block.lines.length > 0);
}
