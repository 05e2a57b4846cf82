import { jsonrepair } from 'jsonrepair';
import { messageOf } from '#errors';
import { Unusable } from './unusable.js';

/** How JSON begins, as opposed to a bracket in prose. */
const OPENING = /\{\s*(?:["'“}]|\/[/*]|\w+\s*:|$)|\[\s*(?:["'“{[\]]|-?\d|$)/g;
const STRING = /"[^"\\]*(?:\\[^][^"\\]*)*"/g;
/** In one reply. On a run of quotation marks jsonrepair takes 0.1 s for this, and 25 s for 200,000. */
const MOST_REPAIRED = 32_000;

/** Undefined if the text is not JSON as it stands. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text, wellFormed);
  } catch {
    return undefined;
  }
}

/** The objects and lists of objects in a text or, failing those, lists that stand apart in it. */
export function findJson(text: string): unknown[] {
  const [objects, lists]: [string[], string[]] = [[], []];
  const opening = new RegExp(OPENING);
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const start = found.index;
    const end = endOf(text, start);
    const piece = text.slice(start, end);
    if (piece.includes('{')) objects.push(piece);
    // Amid other text, "[]" is too slight to be taken for "nothing found".
    else if (/[^[\]\s]/.test(piece) && standsApart(text, start, end)) lists.push(piece);
    opening.lastIndex = end;
  }
  let broken = 0;
  return (objects.length > 0 ? objects : lists).map(
    (piece) =>
      parseJson(piece) ??
      ((broken += piece.length) > MOST_REPAIRED ? strictly(piece) : repair(piece)),
  );
}

/** Brackets must close by themselves. Closing them for the model would pass off half an answer. */
function endOf(text: string, start: number): number {
  const closers: string[] = [];
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const char = text[at];
    if (inString) {
      if (char === '\\') at++;
      else inString = char !== '"';
    } else if (char === '"') {
      inString = true;
    } else if (char === '{' || char === '[') {
      closers.push(char === '{' ? '}' : ']');
    } else if (char === '}' || char === ']') {
      if (closers.pop() !== char) throw new Unusable(`it is not valid JSON (a stray "${char}")`);
      if (closers.length === 0) return at + 1;
    }
  }
  throw new Unusable('it is not valid JSON (it ends before its brackets close)', 'cut_off');
}

// Otherwise the citation in "as [1] shows" would be an answer.
function standsApart(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(start - 20, 0), start);
  const after = text.slice(end, end + 20);
  return /(^|[\n:：]|```\w*)[ \t]*$/.test(before) && /^[ \t.。]*($|[\r\n`])/.test(after);
}

function repair(piece: string): unknown {
  try {
    const source = piece.replace(new RegExp(`${STRING.source}|[，：]`, 'g'), (match) =>
      match.length === 1 ? match.normalize('NFKC') : match,
    );
    const repaired = jsonrepair(source);
    if (!changesMeaning(source, repaired)) return JSON.parse(repaired, wellFormed);
  } catch {
    // The parser's own complaint, below, points at the text as the model wrote it.
  }
  return strictly(piece);
}

function strictly(piece: string): unknown {
  try {
    return JSON.parse(piece);
  } catch (error) {
    throw new Unusable(`it is not valid JSON (${messageOf(error).toWellFormed()})`);
  }
}

/** jsonrepair also drops an ellipsis, supplies missing values and mistakes apostrophes for quotes. */
function changesMeaning(source: string, repaired: string): boolean {
  const gained = (pattern: RegExp): number =>
    (repaired.match(pattern)?.length ?? 0) - (source.match(pattern)?.length ?? 0);
  return (
    /\.\.\.|…/.test(source.replace(STRING, '')) ||
    gained(/\[\s*\]/g) > 0 ||
    gained(/\b(null|None)\b/g) > 0 ||
    gained(/\p{L}\\?['’]\p{L}/gu) < 0
  );
}

// JSON can spell half a surrogate pair, which no file or endpoint can take.
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.toWellFormed() : value;
}
