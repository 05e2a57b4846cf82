import { pageAt } from '#documents';
import type { Evidence, Source } from '../evidence.js';
import { isTableRow } from '../extractive/prose.js';

export interface Citation {
  readonly number: number;
  readonly sourceId: string;
  readonly paragraph: number;
  readonly title: string;
  readonly url: string | null;
  /** Where the quote starts, from 1. Null for a source without pages. */
  readonly page: number | null;
  readonly heading: string | null;
  /** Verbatim from the source: from the first cited sentence of one paragraph to the last. */
  readonly quote: string;
  /** The first cited sentence, as plain text. */
  readonly opening: string;
}

export interface Numbering {
  readonly citations: Citation[];
  numberOf(this: void, cardId: string): number | undefined;
}

export const pageOf = (
  { sourceId, start }: Pick<Evidence, 'sourceId' | 'start'>,
  sources: readonly Source[],
): number | null => pageAt(sources.find(({ id }) => id === sourceId)?.pages, start);

const endOf = ({ start, quote }: Evidence): number => start + quote.length;

/**
 * One number for each cited paragraph, in order of first use. It is computed, never a model's.
 * A paragraph or table that runs over several pages gets one for each.
 */
export function numberCitations(
  citedIds: readonly string[],
  cards: ReadonlyMap<string, Evidence>,
  sources: readonly Source[],
): Numbering {
  const paragraphs = new Map<string, { number: number; first: Evidence; last: Evidence }>();
  const numbers = new Map<string, number>();
  for (const id of citedIds) {
    const item = cards.get(id);
    // Its source was removed. The review flags the sentence.
    if (!item) continue;
    const key = `${item.sourceId}/${item.paragraph}/${pageOf(item, sources)}`;
    const cited = paragraphs.get(key) ?? { number: paragraphs.size + 1, first: item, last: item };
    if (item.start < cited.first.start) cited.first = item;
    if (endOf(item) > endOf(cited.last)) cited.last = item;
    paragraphs.set(key, cited);
    numbers.set(id, cited.number);
  }

  const citations = [...paragraphs.values()].map(({ number, first, last }): Citation => {
    const source = sources.find(({ id }) => id === first.sourceId);
    if (!source) throw new Error(`The source of ${first.id} is not in the task`);
    return {
      number,
      sourceId: source.id,
      paragraph: first.paragraph,
      title: source.title,
      url: source.url ?? null,
      page: pageOf(first, sources),
      heading: first.heading,
      // A row's text is made up of its cells and the table's header, and is nowhere in the source.
      opening: isTableRow(first) ? first.quote.replace(/^\||\|$/g, '').trim() : first.text,
      quote: source.text.slice(first.start, endOf(last)),
    };
  });
  return { citations, numberOf: (id) => numbers.get(id) };
}
