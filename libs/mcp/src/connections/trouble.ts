import type { Redact } from '#config';
import { cutTo } from '#text';

const MAX_LENGTH = 600;

/** Cut only after redacting, or half a secret could get through. */
export const quoted = (text: string, redact: Redact): string =>
  cutTo(redact(text).trim(), MAX_LENGTH);

/** A server's failure. Models and authors read its message, which says nothing of where it is. */
export class Trouble extends Error {
  constructor(
    message: string,
    /** For administrators. */
    readonly detail = '',
  ) {
    super(message);
  }

  get inFull(): string {
    return `${this.message} ${this.detail}`.trim();
  }
}

/** The connection or its session has ended, and a new one may well work. */
export class Lost extends Trouble {}
