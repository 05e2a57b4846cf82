import { createPublicKey, hash, sign, verify, type KeyObject } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';

export const Signature = z.object({
  key: z.base64().describe('The Ed25519 public key, as DER (SubjectPublicKeyInfo) in base64.'),
  signature: z.base64(),
});
export type Signature = z.infer<typeof Signature>;

/** Signed along with each text, so that a signature made for one use is worth nothing in another. */
export type Purpose = 'checkpoint' | 'dossier' | 'register';

const message = (purpose: Purpose, text: string): Buffer =>
  Buffer.from(`imprimatur ${purpose}\n${text}`);

export function publicKeyOf(key: KeyObject | string): string {
  return createPublicKey(key).export({ type: 'spki', format: 'der' }).toString('base64');
}

/** As `openssl pkey -pubout -outform DER | sha256sum` gives it. */
export function fingerprintOf(publicKey: string): string {
  return hash('sha256', Buffer.from(publicKey, 'base64'), 'hex');
}

export function signText(privateKey: KeyObject, purpose: Purpose, text: string): Signature {
  const signature = sign(null, message(purpose, text), privateKey).toString('base64');
  return { key: publicKeyOf(privateKey), signature };
}

// Parsing a key costs more than checking a signature, and a file of checkpoints repeats one key.
const parsedKeys = new LRUCache<string, KeyObject>({
  max: 16,
  memoMethod: (key) => createPublicKey({ key, encoding: 'base64', format: 'der', type: 'spki' }),
});

export function isSigned({ key, signature }: Signature, purpose: Purpose, text: string): boolean {
  try {
    const publicKey = parsedKeys.memo(key);
    if (publicKey.asymmetricKeyType !== 'ed25519') return false;
    return verify(null, message(purpose, text), publicKey, Buffer.from(signature, 'base64'));
  } catch {
    return false;
  }
}
