import type { Nodes, PhrasingContent, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import { decodeString } from 'micromark-util-decode-string';

export interface Range {
  readonly start: number;
  readonly end: number;
}

/** All that a draft can show. Whatever else Markdown knows, such as a link or an image, is text. */
export type Inline =
  | { readonly kind: 'text' | 'code'; readonly text: string }
  | { readonly kind: 'strong' | 'emphasis'; readonly children: readonly Inline[] }
  | { readonly kind: 'break' };

/** A stretch of a paragraph: one sentence, by its index, or what lies between two. */
export interface Run {
  readonly sentence: number | null;
  readonly content: readonly Inline[];
}

/** An escape is matched whole, so that an escaped bracket does not start a marker. */
const ESCAPE_OR_MARKER = /(\\.)| ?\[(E\d+(?:[,，] ?E\d+)*)\]/g;

export const blocksOf = (draft: string): RootContent[] =>
  fromMarkdown(draft, { extensions: [gfmTable()], mdastExtensions: [gfmTableFromMarkdown()] })
    .children;

export const rangeOf = ({ position }: Nodes): Range => ({
  start: position?.start.offset ?? 0,
  end: position?.end.offset ?? 0,
});

/** The ids of the cards that a part of a draft cites, each once. */
export function cardsIn(text: string): string[] {
  const markers = [...text.matchAll(ESCAPE_OR_MARKER)].map(([, , ids = '']) => ids);
  return [...new Set(markers.join().match(/E\d+/g))];
}

/** Cuts the inline content of one block at the edges of its sentences. */
export function runsOf(
  draft: string,
  nodes: readonly (PhrasingContent | RootContent)[],
  sentences: readonly Range[],
): Run[] {
  const [first, last] = [nodes[0], nodes.at(-1)];
  if (!first || !last) return [];
  const { end } = rangeOf(last);
  const runs: Run[] = [];
  let at = rangeOf(first).start;
  const upTo = (until: number, sentence: number | null): void => {
    const content = until > at ? clip(draft, nodes, { start: at, end: until }) : [];
    if (content.length > 0) runs.push({ sentence, content });
    at = Math.max(at, until);
  };
  sentences.forEach((sentence, index) => {
    if (sentence.end <= at || sentence.start >= end) return;
    upTo(sentence.start, null);
    upTo(Math.min(sentence.end, end), index);
  });
  upTo(end, null);
  return runs;
}

function clip(draft: string, nodes: readonly RootContent[], wanted: Range): Inline[] {
  return nodes.flatMap((node): Inline[] => {
    const own = rangeOf(node);
    const [start, end] = [Math.max(own.start, wanted.start), Math.min(own.end, wanted.end)];
    if (start >= end) return [];
    if (node.type === 'strong' || node.type === 'emphasis') {
      return [{ kind: node.type, children: clip(draft, node.children, wanted) }];
    }
    // These cannot be cut, so they go with the run in which they start.
    if (node.type === 'break') return start === own.start ? [{ kind: 'break' }] : [];
    if (node.type === 'inlineCode') {
      return start === own.start ? [{ kind: 'code', text: node.value }] : [];
    }
    const source = draft
      .slice(start, end)
      .replace(/\n[ \t>]*/g, '\n')
      .replace(ESCAPE_OR_MARKER, '$1');
    return source === '' ? [] : [{ kind: 'text', text: decodeString(source) }];
  });
}
