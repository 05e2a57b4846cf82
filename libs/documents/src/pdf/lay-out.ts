import { mapCells, tableMarkdown } from '../grid.js';
import { findAlignedTables } from './aligned-tables.js';
import { findFurniture } from './furniture.js';
import { isTable, runsOf, usualSize, type Line, type Table } from './geometry.js';
import { continuesHeading, rankOf } from './headings.js';
import { toFragments, toLines } from './lines.js';
import { findNotes, withMarks, withoutMark } from './notes.js';
import { continues, place, usualLeading, type Placed } from './paragraphs.js';
import type { RawPage } from './read-page.js';
import { inReadingOrder } from './reading-order.js';
import { findRuledTables } from './ruled-tables.js';
import { joinerFor, joinLines, type Join } from './words.js';

export type Block =
  | { kind: 'text'; page: number; lines: Placed[]; rank: number | null }
  | { kind: 'table'; page: number; table: Table }
  | { kind: 'note'; page: number; label: string; text: string };

type Part = Placed | (Table & { page: number });

/** Turns what is drawn on the pages into what is read. Pages count from 0. */
export function layOut(raw: readonly RawPage[]): { blocks: Block[]; join: Join } {
  const join = joinerFor(raw.flatMap(({ runs }) => toFragments(runs).map(({ text }) => text)));
  const pages = raw.map(({ runs, rules, height }) => {
    const { tables, rest } = findRuledTables(runs, rules, join);
    return { height, tables, lines: toFragments(rest) };
  });
  const everyLine = pages.flatMap(({ lines }) => lines);
  const bodySize = usualSize(everyLine);
  const furniture = findFurniture(
    // The last row of a table stands apart too, and its cells may repeat.
    pages.map(({ height, lines }) => ({
      height,
      lines: findAlignedTables(lines, join).filter((part): part is Line => !isTable(part)),
    })),
    bodySize,
  );
  const edges = rightEdges(pages, furniture);

  const notes: Block[] = [];
  const parts = pages.flatMap(({ tables, lines: drawn, height }, page): Part[] => {
    const kept = drawn.filter((line) => !furniture.has(line));
    const texts = [
      ...kept.map(({ text }) => text),
      ...tables.flatMap(({ sections }) => sections.map(tableMarkdown)),
    ];
    const found = findNotes(kept, texts, bodySize);
    // Marks may start again on each page, so the notes are numbered through.
    const labels = new Map(found.map(({ mark }, at) => [mark, `[^${notes.length + at + 1}]`]));
    for (const { mark, lines } of found) {
      const text = withoutMark(
        joinLines(
          lines.map((line) => line.text),
          join,
        ),
      );
      notes.push({ kind: 'note', page, label: labels.get(mark) ?? '', text });
    }

    const inNotes = new Set(found.flatMap(({ lines }) => lines));
    const body = kept.filter((line) => !inNotes.has(line));
    const ordered = inReadingOrder([...rejoin(findAlignedTables(body, join)), ...tables]);
    const lines = ordered.filter((part): part is Line => !isTable(part));
    const marked = (text: string): string => withMarks(text, labels);
    return ordered.map((part) =>
      isTable(part)
        ? { ...part, page, sections: part.sections.map((one) => mapCells(one, marked)) }
        : { ...place(part, lines, page, edges.get(height) ?? 0), text: marked(part.text) },
    );
  });
  // A note goes after the paragraphs that start on its page.
  const blocks = [...toBlocks(parts, bodySize), ...notes].sort((a, b) => a.page - b.page);
  return { blocks, join };
}

/** How far right the text goes on pages of each size. */
function rightEdges(
  pages: readonly { height: number; lines: readonly Line[]; tables: readonly Table[] }[],
  furniture: ReadonlySet<Line>,
): Map<number, number> {
  const edges = new Map<number, number>();
  for (const [height, alike] of new Map(
    pages.map(({ height }) => [height, pages.filter((page) => page.height === height)]),
  )) {
    const rights = alike.flatMap(({ lines }) =>
      lines.filter((line) => !furniture.has(line)).map(({ right }) => right),
    );
    edges.set(height, rights.sort((a, b) => b - a)[Math.floor(rights.length / 50)] ?? 0);
  }
  return edges;
}

/** Fragments that turned out to be in no table are whole lines again. */
function rejoin(parts: readonly (Line | Table)[]): (Line | Table)[] {
  return runsOf(parts, (a, b) => !isTable(a) && !isTable(b)).flatMap((run): (Line | Table)[] =>
    run.every((part): part is Line => !isTable(part)) ? toLines(run) : run,
  );
}

function toBlocks(parts: readonly Part[], bodySize: number): Block[] {
  const isLine = (part: Part): part is Placed => !isTable(part);
  const leading = usualLeading(parts.filter(isLine));
  return runsOf(
    parts,
    (a, b, group) =>
      isLine(a) &&
      isLine(b) &&
      (continues(a, b, group.length === 1, leading) ||
        (a.page === b.page && continuesHeading(a, b, bodySize))),
  ).map((group) => {
    const [first] = group;
    if (first && isTable(first)) return { kind: 'table', page: first.page, table: first };
    const lines = group.filter(isLine);
    return { kind: 'text', page: first?.page ?? 0, lines, rank: rankOf(lines, bodySize) };
  });
}
