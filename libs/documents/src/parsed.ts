export interface DocumentFile {
  readonly bytes: Uint8Array;
  readonly name: string;
  readonly contentType?: string | undefined;
  readonly url?: string | undefined;
}

export interface Parsed {
  /** The title that a reader would see in it. */
  title: string | null;
  /** Markdown. */
  text: string;
  /** The offset in `text` at which each page starts. Null for a format without fixed pages. */
  pages: number[] | null;
  /** YYYY-MM-DD, only if the document states it. */
  date: string | null;
  /** `pdf`, `docx`, `html`, `markdown`, `text` or `image`. */
  format: string;
  parser: 'builtin' | 'mineru';
  /** What was left out, such as a few scanned pages. Show these to whoever gave the file. */
  warnings?: string[];
}

/** What the reader of one format finds. */
export type Extracted = Pick<Parsed, 'text'> &
  Partial<Pick<Parsed, 'title' | 'pages' | 'date' | 'warnings'>>;

/** The page, from 1, that holds an offset. An empty page starts where the next does. */
export function pageAt(pages: readonly number[] | null | undefined, offset: number): number | null {
  if (!pages || pages.length === 0) return null;
  return Math.max(1, pages.findLastIndex((start) => start <= offset) + 1);
}
