import { MARKER } from '#text';

const MARKERS = new RegExp(MARKER, 'g');
const RUNS = new RegExp(` ?(?:${MARKER}){1,50}`, 'g');

const idsIn = (markers: string): string[] => markers.match(/E\d+/g) ?? [];

/** The evidence that a text cites, in order, with repeats. */
export function citedIds(markdown: string): string[] {
  return (markdown.match(MARKERS) ?? []).flatMap(idsIn);
}

/** Replaces each run of markers with the numbers of what it cites. A card that is gone has none. */
export function numberMarkers(
  markdown: string,
  numberOf: (id: string) => number | undefined,
): string {
  return markdown.replace(RUNS, (run) => {
    const numbers = new Set(idsIn(run).flatMap((id) => numberOf(id) ?? []));
    return [...numbers]
      .sort((a, b) => a - b)
      .map((number) => `[${number}]`)
      .join('');
  });
}
