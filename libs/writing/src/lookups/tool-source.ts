import type { Found } from '#engine';
import { withoutUrls } from '#research';
import { cutTo } from '#text';
import type { Source } from '../evidence.js';
import { MAX_SOURCE_CHARACTERS } from '../request.js';
import { shortened } from '../wording.js';

const DEEPEST = 8;
/** Each record repeats its path, so a long one would multiply the text. */
const PATH_CHARACTERS = 80;
/** Numbers are kept as they are written, since parsing would round a long one and drop a last zero. */
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.]*(?:[eE][+-]?\d+)?/g;

/** The title is published and shown to models, so it names the capability and never the server. */
export function toolSource({ tool, alias, args, text, step }: Found): Omit<Source, 'id'> {
  const subject = Object.values(args ?? {}).find((value) => typeof value === 'string');
  // Of a path, only the file's name: its folders are the operator's business.
  const about = withoutUrls(
    String(subject ?? '')
      .slice(0, 500)
      .replace(/^[^\s\\/]*[\\/](?:.*[\\/])?(?=.*\.\w+$)|^(?:[A-Z]:|[.~]*)[\\/](?:.*[\\/])?/, ''),
  );
  return {
    title: shortened([alias.replaceAll('_', ' '), about].filter(Boolean).join(': '), 200),
    text: cutTo(readable(text), MAX_SOURCE_CHARACTERS),
    origin: { kind: 'tool', tool, step },
  };
}

/** JSON gets a paragraph for each record, so that one can be cited without the rest. */
function readable(text: string): string {
  try {
    // First as it is, so that the search for numbers meets only JSON.
    JSON.parse(text);
    const value: unknown = JSON.parse(
      text.replace(STRING_OR_NUMBER, (one) => (one.startsWith('"') ? one : `"${one}"`)),
    );
    return isLeaf(value) ? text : recordsIn(value, []).join('\n\n');
  } catch {
    return text;
  }
}

const isLeaf = (value: unknown): boolean => typeof value !== 'object' || value === null;

const isFlat = (value: unknown): boolean =>
  isLeaf(value) || (Array.isArray(value) && value.every(isLeaf));

const wordsOf = (value: unknown): string => [value].flat().map(String).join(', ');

function recordsIn(value: unknown, path: readonly string[]): string[] {
  const under = (words: string): string[] =>
    words === ''
      ? []
      : [[shortened(path.join(' > '), PATH_CHARACTERS), words].filter(Boolean).join(': ')];
  if (isFlat(value)) return under(wordsOf(value));
  if (path.length > DEEPEST) return under(JSON.stringify(value));
  if (Array.isArray(value)) return value.flatMap((item) => recordsIn(item, path));
  const fields = Object.entries(value as object);
  const own = fields
    .filter(([, one]) => isFlat(one))
    .map(([key, one]) => `${key}: ${wordsOf(one)}`);
  const inner = fields.filter(([, one]) => !isFlat(one));
  return [
    ...under(own.join('; ')),
    ...inner.flatMap(([key, one]) => recordsIn(one, [...path, shortened(key, PATH_CHARACTERS)])),
  ];
}
