/** The pattern of a citation marker: `[E3]`, or `[E3, E7]` as models sometimes write it. */
export const MARKER = String.raw`\[E\d{1,6}(?:[,，] ?E\d{1,6}){0,20}\]`;

const MARKERS = new RegExp(` ?${MARKER}`, 'g');

export function stripMarkers(text: string): string {
  return text.replace(MARKERS, '');
}
