import type { Identity } from '../events.js';
import { hasIdentity, type Roster, type User } from '../users/user.js';

/** Someone for whom the provider has vouched. */
export interface Visitor {
  readonly identity: Identity;
  readonly verifiedEmail: string | undefined;
}

/**
 * The user whom a visitor signs in as, if any. An address counts only until its user is tied to an
 * account at that provider, because addresses are given to other people later.
 */
export function admit(roster: Roster, { identity, verifiedEmail }: Visitor): User | undefined {
  const users = [...roster.values()];
  // Only ASCII is folded. The Kelvin sign, for one, would become a "k".
  const email = verifiedEmail?.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const user =
    users.find((one) => hasIdentity(one, identity)) ??
    users.find((one) => one.email === email && one.identity?.issuer !== identity.issuer);
  return user?.disabled ? undefined : user;
}
