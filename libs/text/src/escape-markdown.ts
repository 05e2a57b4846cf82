const INLINE_MARKUP = new RegExp(
  [
    '[`~[\\]]',
    // A backslash is literal before a letter, as in a Windows path.
    String.raw`\\(?![\p{L}\p{N}])`,
    String.raw`(?<! )\*|\*(?! )`,
    String.raw`(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])`,
    '<(?! )',
    String.raw`&(?=#?\w{1,32};)`,
  ].join('|'),
  'gu',
);

/** Plain text as one line of Markdown that shows it unchanged in a paragraph, heading or item. */
export function escapeMarkdown(text: string): string {
  return (
    text
      .replace(/\s+/g, (space) => (/^[\u00a0\u3000]$/.test(space) ? space : ' '))
      .trim()
      .replace(INLINE_MARKUP, '\\$&')
      .replace(/^(?:>|#(?=#{0,5}(?: |$))|\+(?= |$)|-(?=[- ]|$)|=(?==*$))/, '\\$&')
      .replace(/^(\d{1,9})([.)])(?= |$)/, '$1\\$2')
      .replace(/ (#+)$/, ' \\$1')
      // Beside a citation marker, these would complete a link or an image.
      .replace(/^\(|!$/g, '\\$&')
  );
}
