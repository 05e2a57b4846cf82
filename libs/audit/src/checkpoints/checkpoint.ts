import { hash as digest } from 'node:crypto';
import { z } from 'zod';
import { isSigned, Signature } from '../keys/signatures.js';
import type { Signer } from '../keys/signer.js';

const Hash = z.string().regex(/^[0-9a-f]{64}$/);

/** The running hash of a log with no events. */
export const EMPTY_HASH = '0'.repeat(64);

/** The running hash after one more event. It leaves macs out, so that checking it needs no secret. */
export function extendHash(hash: string, entry: string): string {
  return digest('sha256', hash + entry, 'hex');
}

export const Checkpoint = z
  .object({
    events: z.int().min(1).describe('How many events it covers, from the first.'),
    hash: Hash.describe('The running hash of those events.'),
    before: Hash.describe('The running hash of all but the last of them.'),
    at: z.iso.datetime(),
    successor: z.base64().optional().describe('The public key that signs from here on.'),
    ...Signature.shape,
  })
  .meta({ id: 'Checkpoint' });
export type Checkpoint = z.infer<typeof Checkpoint>;

export type Reach = Pick<Checkpoint, 'events' | 'hash' | 'before'>;
type Statement = Omit<Checkpoint, keyof Signature>;

function statementOf({ events, hash, before, at, successor = '' }: Statement): string {
  return [events, hash, before, at, successor].join('\n');
}

export function signCheckpoint(
  signer: Signer,
  { events, hash, before }: Reach,
  successor?: string,
): Checkpoint {
  const statement = { events, hash, before, at: new Date().toISOString(), successor };
  return { ...statement, ...signer.sign('checkpoint', statementOf(statement)) };
}

export function isAuthentic(checkpoint: Checkpoint): boolean {
  return isSigned(checkpoint, 'checkpoint', statementOf(checkpoint));
}
