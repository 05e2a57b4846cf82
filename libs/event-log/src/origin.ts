import { randomUUID } from 'node:crypto';
import { hashValue } from '#text';
import type { Origin } from './events.js';

export interface Caller {
  readonly actor: string;
  /** Repeating a command under the same key returns its first answer. */
  readonly idempotencyKey?: string | undefined;
}

export function newOrigin(actor: string): Origin {
  // The last group of a UUID is 48 random bits, and an id need only be unique in its stream.
  return { actor, commandId: randomUUID().slice(-12) };
}

/** A keyed command's id is `<actor and key>.<command>`, so that a reused key can be told apart. */
export function originOf({ actor, idempotencyKey }: Caller, command: unknown): Origin {
  if (idempotencyKey === undefined) return newOrigin(actor);
  return { actor, commandId: `${hashValue([actor, idempotencyKey])}.${hashValue(command)}` };
}

export function sharesKey(commandId: string, other: string): boolean {
  const dot = commandId.indexOf('.');
  return dot !== -1 && other.startsWith(commandId.slice(0, dot + 1));
}
