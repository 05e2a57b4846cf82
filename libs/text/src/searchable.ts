/** Without case or width, so that a search finds what was typed another way. */
export const searchable = (text: string): string =>
  text.normalize('NFKC').toLowerCase().replaceAll('\0', '');
