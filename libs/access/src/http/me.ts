import { z } from 'zod';
import { Via, type Grant } from '../credentials/grant.js';
import { Account, toAccount } from '../users/schemas.js';

const RECOVERY_MS = 3_600_000;

export const Me = Account.extend({
  via: Via,
  passwordChange: z
    .enum(['free', 'needs_current', 'unavailable'])
    .describe('What setting a password takes, in this session.'),
}).meta({ id: 'Me' });
export type Me = z.infer<typeof Me>;

/** Someone who comes only through the provider gets no password that would outlast their leaving. */
export function passwordChangeOf({ user, via, since }: Grant, now: number): Me['passwordChange'] {
  if (via === 'token' || via === 'admin_token') return 'unavailable';
  if (user.passwordHash === null) return via === 'link' ? 'free' : 'unavailable';
  return via === 'link' && now - since < RECOVERY_MS ? 'free' : 'needs_current';
}

/** The roles are the credential's, which may be fewer than the user's. */
export function toMe(grant: Grant): Me {
  const passwordChange = passwordChangeOf(grant, Date.now());
  return { ...toAccount(grant.user), roles: [...grant.roles], via: grant.via, passwordChange };
}
