import { messageOf, Refusal } from '#errors';

// Fatal, because a body in another encoding would otherwise be stored with its text replaced.
const utf8 = new TextDecoder('utf-8', { fatal: true });

const MAX_VALUES = 500_000;
const MAX_DEPTH = 100;
const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, OPEN_OBJECT, CLOSE_LIST, CLOSE_OBJECT] =
  Buffer.from('"\\,[{]}');

/** An empty body is no body, which is all that some commands need. */
export function parseJsonBody(bytes: Uint8Array): unknown {
  refuseSprawl(bytes);
  try {
    return bytes.length === 0 ? undefined : JSON.parse(utf8.decode(bytes));
  } catch (error) {
    const cause = messageOf(error).toWellFormed();
    throw new Refusal('invalid', `The request body is not valid JSON in UTF-8: ${cause}`);
  }
}

/** Counted before parsing, since `{},` is 3 bytes in a body and over 60 on the heap. */
function refuseSprawl(bytes: Uint8Array): void {
  let [values, depth] = [1, 0];
  let hasJustOpened = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    if (byte <= 0x20) continue;
    const closes = byte === CLOSE_LIST || byte === CLOSE_OBJECT;
    if (byte === COMMA || (hasJustOpened && !closes)) values++;
    hasJustOpened = byte === OPEN_LIST || byte === OPEN_OBJECT;
    if (hasJustOpened) depth++;
    else if (closes) depth--;
    else if (byte === QUOTE) at = endOfString(bytes, at);
    if (values > MAX_VALUES)
      throw past(`holds more than the limit of ${MAX_VALUES.toLocaleString('en')} values`);
    if (depth > MAX_DEPTH) throw past(`is nested deeper than the limit of ${MAX_DEPTH} levels`);
  }
}

function endOfString(bytes: Uint8Array, start: number): number {
  let at = start + 1;
  while (at < bytes.length && bytes[at] !== QUOTE) at += bytes[at] === BACKSLASH ? 2 : 1;
  return at;
}

const past = (limit: string): Refusal => new Refusal('too_large', `The request body ${limit}.`);
