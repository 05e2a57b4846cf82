import { cutTo } from '#text';
import { tell } from './terminal.js';

/** As much of a text as a table's cell has room for. */
export const openingOf = (text: string): string => cutTo(text.replace(/\s+/g, ' '), 60);

export function tellOfMore({ nextCursor }: { readonly nextCursor: string | null }): void {
  if (nextCursor) tell(`For more, add --cursor ${nextCursor}`);
}
