import { createPrivateKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import { keptSecret } from '#config';
import { messageOf, Refusal } from '#errors';
import { publicKeyOf, signText, type Purpose, type Signature } from './signatures.js';

export function newPrivateKey(): string {
  const { privateKey } = generateKeyPairSync('ed25519');
  return privateKey.export({ type: 'pkcs8', format: 'pem' }).toString().trim();
}

/** This installation's signing key, made at first use. It is read each time, so a rotation needs no restart. */
export class Signer {
  constructor(readonly path: string) {}

  get publicKey(): string {
    return publicKeyOf(this.privateKey());
  }

  sign(purpose: Purpose, text: string): Signature {
    return signText(this.privateKey(), purpose, text);
  }

  private privateKey(): KeyObject {
    try {
      const key = createPrivateKey(keptSecret(this.path, newPrivateKey));
      if (key.asymmetricKeyType !== 'ed25519') throw new Error('it is not an Ed25519 key');
      return key;
    } catch (error) {
      throw new Refusal(
        'unavailable',
        `The signing key ${this.path} cannot be used: ${messageOf(error)}. ` +
          'Restore it, or remove it to have a new one made.',
      );
    }
  }
}
