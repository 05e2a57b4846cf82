import { userInfo } from 'node:os';
import type { Principal } from './roles.js';

/** Whoever runs the command line holds the store and its key already, so needs no token. */
export function localActor(): string {
  try {
    return `cli:${userInfo().username}`;
  } catch {
    // A container may run under a uid that has no name.
    return `cli:${process.getuid?.() ?? 'unknown'}`;
  }
}

export const localPrincipal = (): Principal => ({ actor: localActor(), roles: ['admin'] });
