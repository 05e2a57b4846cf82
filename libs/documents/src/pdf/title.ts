import type { Block } from './lay-out.js';
import { joinLines, type Join } from './words.js';

type Text = Extract<Block, { kind: 'text' }>;

const bare = (text: string): string => text.normalize('NFKC').replace(/\s/g, '').toLowerCase();

/**
 * The embedded title is often a template's, or "Microsoft Word - draft3.doc", and a title is
 * published. So it counts only if the first page shows it. Otherwise the greatest heading serves,
 * if it is near the start and is not one of several chapters.
 */
export function titleOf(blocks: readonly Block[], join: Join, embedded: string): string | null {
  const texts = blocks.filter((block) => block.kind === 'text');
  const textOf = ({ lines }: Text): string =>
    joinLines(
      lines.map(({ text }) => text),
      join,
    ).replace(/\[\^?[\d,]+\]|[*∗†]$/g, '');
  const opening = texts.filter(({ page }) => page === texts[0]?.page).slice(0, 6);
  const shown = opening.map((block) => bare(textOf(block)));
  if (shown.some((text, at) => [text, text + (shown[at + 1] ?? '')].includes(bare(embedded)))) {
    return embedded;
  }

  const highest = texts.reduce((most, { rank }) => Math.max(most, rank ?? 0), 0);
  const first = opening.findIndex(({ rank }) => rank === highest);
  const [head, next] = first < 0 ? [] : opening.slice(first);
  if (!head || /^(?:\d+[. ]|[一二三]、|第.[章节])/.test(textOf(head))) return null;
  // A cover often has the name of the company, and under it that of the report, nearly as large.
  const [last, line] = [head.lines.at(-1), next?.lines[0]];
  const goesOn =
    next?.rank &&
    last &&
    line &&
    line.size > 0.85 * last.size &&
    line.bottom - last.bottom < 2.5 * last.size &&
    Math.abs(line.left + line.right - last.left - last.right) < 2 * last.size;
  const parts = goesOn ? [head, next] : [head];
  const hasPeers = texts.some((block) => block.rank === highest && !parts.includes(block));
  return hasPeers ? null : parts.map(textOf).join(' ');
}
