import { overlapY, type Line } from './geometry.js';

interface Page {
  readonly height: number;
  readonly lines: readonly Line[];
}

const PAGE_NUMBER =
  /^[-–—\s]*(?:(?:page|p\.|第)\s*)?(?:\d{1,4}|[ivx]{1,6})\s*页?(?:\s*(?:\/|of|[,，/]?\s*共)\s*\d{1,4}\s*页?)?[-–—\s]*$/i;

/** The share of a page's height, at each end, in which running heads are looked for. */
const MARGIN = 0.2;

/** Running heads, feet and page numbers: what stands apart at an edge, and repeats or is a number. */
export function findFurniture(pages: readonly Page[], bodySize: number): Set<Line> {
  const candidates = pages.map((page) =>
    atEdges(page).filter(({ size }) => size < 1.35 * bodySize),
  );
  // Two lines that differ only in their figures repeat only if one of those counts the pages.
  const keysOf = ({ text, bottom }: Line, page: number): string[] => {
    const place = bottom < (pages[page]?.height ?? 0) / 2 ? 'head' : 'foot';
    const counted = [...text.matchAll(/\d+/g)]
      .slice(0, 8)
      .map(
        ({ 0: figure, index }) =>
          `${text.slice(0, index)}#${Number(figure) - page}#${text.slice(index + figure.length)}`,
      );
    return [text, ...counted].map((key) => `${place} ${key}`);
  };
  const counts = new Map<string, number>();
  candidates.forEach((lines, page) => {
    for (const key of new Set(lines.flatMap((line) => keysOf(line, page)))) {
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  });

  const least = pages.length > 4 ? 3 : 2;
  // A label such as "Unit: yuan" may open a few pages by chance, and not at the very edge.
  const leastFor = ({ top, bottom }: Line, height: number): number =>
    Math.min(top, height - bottom) < 0.08 * height ? least : Math.max(least, pages.length / 3);
  return new Set(
    candidates.flatMap((lines, page) => {
      const repeats = (line: Line): boolean =>
        line.size < 1.1 * bodySize &&
        keysOf(line, page).some(
          (key) => (counts.get(key) ?? 0) >= leastFor(line, pages[page]?.height ?? 0),
        );
      const isNumber = ({ text }: Line): boolean =>
        PAGE_NUMBER.test(text) && !/^(?:19|20)\d\d$/.test(text);
      const sure = lines.filter((line) => isNumber(line) || repeats(line));
      // A chapter's name beside the page number changes too often to repeat.
      const isBeside = (line: Line): boolean =>
        line.size <= bodySize &&
        sure.some(
          (other) => overlapY(line, other) > 0 && (repeats(other) || /\D/.test(other.text)),
        );
      return lines.filter((line) => sure.includes(line) || isBeside(line));
    }),
  );
}

/** The outermost few lines at each end, if white space parts them from the rest. */
function atEdges({ lines, height }: Page): Line[] {
  const outermost = (depthOf: (line: Line) => number): Line[] => {
    const sorted = lines.toSorted((a, b) => depthOf(a) - depthOf(b));
    const last = sorted.slice(0, 6).findLastIndex((line, at) => {
      const next = sorted[at + 1];
      return depthOf(line) < MARGIN * height && (!next || -overlapY(line, next) > 0.7 * line.size);
    });
    return sorted.slice(0, last + 1);
  };
  return [...outermost(({ top }) => top), ...outermost(({ bottom }) => height - bottom)];
}
