const MARKUP = new RegExp(
  [
    '`',
    String.raw`\\(?![\p{L}\p{N}\s])`,
    String.raw`(?<! )\*|\*(?! )`,
    String.raw`(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])`,
    '~(?=~)',
    '<(?=[a-zA-Z/!?])',
    String.raw`(?<=\])\(`,
    String.raw`&(?=#?\w{1,32};)`,
  ].join('|'),
  'gu',
);

/**
 * Text as Markdown. `escapeMarkdown` guards what is published; this escapes only what would change
 * the reading, because people search this text and see it quoted.
 */
export function escapeText(text: string): string {
  return text
    .replace(MARKUP, '\\$&')
    .replace(/^(?:>|#(?=#{0,5} )|[-+](?= )|-(?=--)|\[(?=[^\]^]*\]:))/, '\\$&')
    .replace(/^(\d{3,9})([.)])(?= |$)/, '$1\\$2');
}

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Raised text. Run into the line, 10⁶ would be 106, and a note's mark part of a figure. */
export function raised(text: string, before: string): string {
  const isMark = /^\d{1,3}(?:[,–-] ?\d{1,3})*$/.test(text);
  if (isMark && /(?:[.,;:”"%。，；\p{sc=Han}]|\p{L}{4}|\d{3})$/u.test(before)) return `[${text}]`;
  if (!/^[-−]?\d+$/.test(text)) return text;
  return text.replace(/./g, (digit) => SUPERSCRIPTS[Number(digit)] ?? '⁻');
}
