import { stripMarkers, toPlainText } from '#text';

/** Prose without markup, reference marks or full-width forms. Case is kept, as it shows names. */
export function fold(markdown: string): string {
  const unmarked = stripMarkers(markdown).replace(/\[\d{1,3}\](?!\()/g, '');
  return (
    (/[*_`[<&\\]/.test(unmarked) ? toPlainText(unmarked) : unmarked)
      // Once narrowed, the comma of "增长5，120人" would read as a thousands separator.
      .replace(/(?<![０-９])，|，(?![０-９]{3})/g, ', ')
      .normalize('NFKC')
      .replace(/(?<=\p{L})’(?=\p{L})/gu, "'")
      .replace(/−/g, '-')
      .replace(/\s+/g, ' ')
      .trim()
  );
}

/** Letters and digits only, so that case, accents, spacing and punctuation make no difference. */
export function bare(text: string): string {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Equal for a sentence and a copy of it. */
export function spelling(text: string): string {
  return text.toLowerCase().replace(/[.。!]$|[\s"“”]/g, '');
}

/** The text with a stretch blanked out, and every offset as it was. */
export function blank(text: string, spans: readonly { start: number; end: number }[]): string {
  return spans.reduce(
    (rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end),
    text,
  );
}
