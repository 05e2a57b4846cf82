import { stripControls } from './controls.js';
import type { Language } from './language.js';

export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: 'English', zh: 'Chinese' };

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`;

export const oneLine = (text: string): string => stripControls(text).replace(/\s+/g, ' ').trim();

/** The first `length` code units, as valid Unicode even where the cut splits a character. */
export const cutTo = (text: string, length: number): string => text.slice(0, length).toWellFormed();

/** At most `length` characters, cut between words where there are words. */
export function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  const cut = text
    .slice(0, length - 1)
    .replace(/[\s,;，；、]+[^\s,;，；、]{0,12}$|[\ud800-\udbff]$/, '');
  return `${cut}…`;
}
