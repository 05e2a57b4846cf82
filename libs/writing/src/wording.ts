import { count, type Language } from '#text';
import type { Member } from './scenario.js';

export { count, LANGUAGE_NAMES, oneLine, shortened } from '#text';

export function lengthInWords(length: number, language: Language): string {
  return count(length, language === 'zh' ? 'Chinese character' : 'word');
}

/** How a message names a section. */
export const named = ({ heading }: { heading: string }): string =>
  heading === '' ? 'the text' : `“${heading}”`;

export const roleName = ({ id, labels }: Member): string => labels?.en ?? `The ${id} role`;
