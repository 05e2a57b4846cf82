import { messageOf, Refusal } from '#errors';

// Fatal, because a body in another encoding would otherwise be stored with its text replaced.
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** An empty body is no body, which is all that some commands need. */
export function parseJsonBody(bytes: Uint8Array): unknown {
  try {
    return bytes.length === 0 ? undefined : JSON.parse(utf8.decode(bytes));
  } catch (error) {
    const cause = messageOf(error).toWellFormed();
    throw new Refusal('invalid', `The request body is not valid JSON in UTF-8: ${cause}`);
  }
}
