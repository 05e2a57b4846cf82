import { hash, randomBytes } from 'node:crypto';
import { z } from 'zod';
import { SignInMethod } from '../events.js';
import type { Role } from '../roles.js';
import type { User } from '../users/user.js';

export const Via = z.enum([...SignInMethod.options, 'token', 'admin_token']);

/** What a credential gives its holder, as of the moment that it was checked. */
export interface Grant {
  readonly user: User;
  readonly roles: readonly Role[];
  readonly via: z.infer<typeof Via>;
  /** The stream on which it can be revoked. */
  readonly streamId: string | null;
  /** Both in milliseconds. */
  readonly since: number;
  readonly until: number;
}

export const newSecret = (): string => randomBytes(32).toString('hex');

/** A fast hash will do, since 256 random bits cannot be guessed. */
export const fingerprint = (secret: string): string => hash('sha256', secret, 'hex');
