import { createPublicKey } from 'node:crypto';
import { Checkpointer, fingerprintOf, Signer } from '#audit';
import type { Settings } from '#config';
import { withPlatform } from '#platform';
import type { Common } from '../subcommand.js';
import { tell } from '../terminal.js';
import { counted } from './describe.js';

export async function printCheckpoint(settings: Settings): Promise<void> {
  const made = await withPlatform(settings, (context) => context.get(Checkpointer).signToHead());
  console.log(JSON.stringify(made));
  tell(`It covers ${counted(made.events, 'event')}, and is signed by ${fingerprintOf(made.key)}.`);
}

export async function showKey(settings: Settings, options: Common): Promise<void> {
  print(await withPlatform(settings, async (context) => context.get(Signer).publicKey), options);
}

export async function rotateKey(settings: Settings, options: Common): Promise<void> {
  const { key } = await withPlatform(settings, (context) => context.get(Checkpointer).rotate());
  tell('The new key signs from now on. What the old one signed stays valid.');
  print(key, options);
}

function print(key: string, { json }: Common): void {
  const fingerprint = fingerprintOf(key);
  const pem = createPublicKey({ key, encoding: 'base64', format: 'der', type: 'spki' })
    .export({ type: 'spki', format: 'pem' })
    .toString();
  console.log(json ? JSON.stringify({ fingerprint, pem }) : `${fingerprint}\n${pem.trim()}`);
}
