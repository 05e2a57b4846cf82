import { readFileSync } from 'node:fs';
import { messageOf, Refusal } from '#errors';
import { fingerprintOf, publicKeyOf } from './signatures.js';

/** The fingerprint that `--key` names: itself, or that of the key in a PEM file. */
export function expectedSigner(given: string): string {
  const digits = given.replace(/^sha256:|[\s:]/gi, '').toLowerCase();
  if (/^[0-9a-f]{64}$/.test(digits)) return digits;
  try {
    return fingerprintOf(publicKeyOf(readFileSync(given, 'utf8')));
  } catch (error) {
    throw new Refusal(
      'invalid',
      `--key must be a fingerprint of 64 hex digits, or a key's PEM file. ${messageOf(error)}`,
    );
  }
}
