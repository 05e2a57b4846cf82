import { raised } from '../markdown.js';
import { isUnder, overlapX, type Line } from './geometry.js';
import { RAISED } from './lines.js';

export interface Note {
  readonly mark: string;
  readonly lines: Line[];
}

const MARK = /^(?:\d{1,3}|[*†‡①-⑳])/;

const plain = (text: string): string => text.replace(RAISED, '$1 ').replace(/ +/g, ' ');

/** A note is at the foot of its column, and starts with a mark that is raised in the text above. */
export function findNotes(
  lines: readonly Line[],
  texts: readonly string[],
  bodySize: number,
): Note[] {
  const marks = new Set(
    texts.flatMap((text) =>
      [...text.matchAll(RAISED)].flatMap(({ 1: mark = '', index }) =>
        index > 0 ? mark.split(',') : [],
      ),
    ),
  );
  const notes: Note[] = [];
  for (const line of lines) {
    const mark = MARK.exec(plain(line.text))?.[0];
    const isSmall = line.size < 0.95 * bodySize || line.text.search(RAISED) === 0;
    const last = notes.at(-1)?.lines;
    const isAtFoot = (): boolean =>
      !lines.some(
        (other) =>
          other.top > line.bottom && other.size > 1.05 * line.size && overlapX(line, other) > 0,
      );
    if (mark !== undefined && marks.has(mark) && isSmall && isAtFoot()) {
      marks.delete(mark);
      notes.push({ mark, lines: [line] });
    } else if (last?.at(-1) && isUnder(last.at(-1) ?? line, line, 1.8)) last.push(line);
  }
  return notes.sort((a, b) => parseInt(a.mark) - parseInt(b.mark) || 0);
}

export const withoutMark = (text: string): string =>
  plain(text)
    .replace(MARK, '')
    .replace(/^[.)]? */, '');

/** Writes raised text as Markdown, given the labels of the page's notes by their marks. */
export function withMarks(text: string, labels: ReadonlyMap<string, string>): string {
  return text.replace(RAISED, (_, marks: string, at: number) => {
    const found = marks.split(',').map((mark) => labels.get(mark));
    return found.every(Boolean) ? found.join('') : raised(marks, text.slice(0, at));
  });
}
