import { dump, load } from 'js-yaml';
import { messageOf, Refusal } from '#errors';
import { countOf, cutTo } from '#text';

const MAX_ALIASES = 100;
/** The parser holds every node before it builds any, and makes one or two at each of these. */
const MARK = /[\n,:[{]|\r(?!\n)|[-?][ \t]/g;
const MAX_MARKS = 1_000_000;

/** Aliases of aliases multiply. No file without them comes near this. */
const MAX_UNFOLDED = 16_000_000;

export function readYaml(text: string, what: string): unknown {
  if (countOf(MARK, text, MAX_MARKS) > MAX_MARKS) {
    const limit = 'the limit of 1,000,000 lines, keys, items and commas';
    throw new Refusal('too_large', `${what} has more than ${limit}. Import it in parts.`);
  }
  const value = loadOrRefuse(text, what);
  if (unfoldedSize(value, new Map()) <= MAX_UNFOLDED) return value;
  const limit = 'the limit of 16,000,000 characters';
  throw new Refusal('too_large', `${what} has aliases that unfold to more than ${limit}.`);
}

function unfoldedSize(value: unknown, known: Map<object, number>): number {
  if (typeof value !== 'object' || value === null) return String(value).length;
  let size = known.get(value);
  if (size !== undefined) return size;
  // Until it is known, so that one which holds itself is endless.
  known.set(value, Infinity);
  size = Object.values(value).reduce<number>((sum, one) => sum + 1 + unfoldedSize(one, known), 0);
  known.set(value, size);
  return size;
}

function loadOrRefuse(text: string, what: string): unknown {
  try {
    return load(text, { maxAliases: MAX_ALIASES });
  } catch (error) {
    const [cause = ''] = messageOf(error).split('\n');
    throw new Refusal('invalid', `${what} is not valid YAML: ${cutTo(cause, 300)}`);
  }
}

/** Lines are not folded, so that a changed word is one changed line in git. */
export const writeYaml = (value: unknown): string => dump(value, { lineWidth: -1, noRefs: true });
