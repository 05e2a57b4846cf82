import { hash } from 'node:crypto';

/** The first 128 bits of SHA-256, in base64url. Short, because the log holds many of them. */
export function hashText(text: string): string {
  // UTF-8 turns every lone surrogate into U+FFFD, which would give unlike texts one hash.
  // No UTF-8 starts with 0xFF, so the marked UTF-16 form cannot collide with a well-formed text.
  const bytes = text.isWellFormed() ? text : Buffer.from(`\uffff${text}`, 'utf16le');
  return hash('sha256', bytes, 'base64url').slice(0, 22);
}

/** Hashes a JSON value. The order of an object's keys makes no difference. */
export function hashValue(value: unknown): string {
  return hashText(canonical(value));
}

// Strings are prefixed with their length rather than escaped: just as unambiguous, and no scan.
function canonical(value: unknown): string {
  if (typeof value === 'string') return `${value.length}"${value}`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value ?? null);
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  const record = value as Record<string, unknown>;
  let text = '{';
  for (const key of Object.keys(record).sort()) {
    if (record[key] !== undefined) text += `${canonical(key)}:${canonical(record[key])},`;
  }
  return `${text}}`;
}
