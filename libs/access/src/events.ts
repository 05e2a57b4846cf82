import { z } from 'zod';
import { eventType, type EventOf, type NewEvent, type Recorded } from '#event-log';
import { Role } from './roles.js';

/** No task's id looks like these, so no task route, replay or dossier reaches them. */
export const USERS_STREAM = 'access/users';
export const tokensStream = (username: string): string => `access/tokens/${username}`;
export const sessionStream = (hash: string): string => `access/session/${hash.slice(0, 24)}`;

export const Identity = z.strictObject({ issuer: z.string(), subject: z.string() });
export type Identity = z.infer<typeof Identity>;

export const SignInMethod = z.enum(['password', 'link', 'provider']);
export type SignInMethod = z.infer<typeof SignInMethod>;

const username = z.string();
const profile = { name: z.string(), email: z.string().nullable(), roles: z.array(Role) };

const userEvents = {
  'user/added': eventType(z.strictObject({ username, ...profile }).describe('A user was added.')),
  'user/changed': eventType(
    z
      .strictObject(profile)
      .partial()
      .extend({ username })
      .describe("A user's name, email address or roles changed."),
  ),
  'user/disabled': eventType(z.strictObject({ username }).describe('A user was disabled.')),
  'user/enabled': eventType(z.strictObject({ username }).describe('A user was enabled again.')),
  'user/password_set': eventType(
    z
      .strictObject({ username, hash: z.string() })
      .describe('A password was set. Only its scrypt hash is kept.'),
  ),
  'user/link_issued': eventType(
    z.strictObject({ username }).describe('A sign-in link was made, which voids earlier ones.'),
  ),
  'user/link_used': eventType(z.strictObject({ username }).describe('A sign-in link was used.')),
  'user/connected': eventType(
    z
      .strictObject({ username, identity: Identity })
      .describe('A user was tied to an account at the OpenID Connect provider.'),
  ),
  'user/disconnected': eventType(z.strictObject({ username }).describe('That tie was undone.')),
  'user/arrived': eventType(
    z
      .strictObject({ username })
      .describe("A user's first sign-in. Later ones are only on their sessions' streams."),
  ),
};
export type UserEvent = EventOf<typeof userEvents>;

const tokenEvents = {
  'token/created': eventType(
    z
      .strictObject({
        id: z.string(),
        name: z.string(),
        roles: z.array(Role),
        hash: z.string(),
        createdAt: z.string(),
        expiresAt: z.string().nullable(),
      })
      .describe('An API token was made. Only its hash is kept.'),
  ),
  'token/revoked': eventType(
    z.strictObject({ id: z.string() }).describe('An API token was revoked.'),
  ),
};
export type TokenEvent = EventOf<typeof tokenEvents>;

const sessionEvents = {
  'session/started': eventType(
    z
      .strictObject({
        username,
        method: SignInMethod,
        epoch: z.int(),
        hash: z.string(),
        expiresAt: z.string(),
      })
      .describe('Someone signed in.'),
  ),
  'session/ended': eventType(z.strictObject({}).describe('They signed out.')),
};
export type SessionEvent = EventOf<typeof sessionEvents>;

export const accessEvents = { ...userEvents, ...tokenEvents, ...sessionEvents };

/** Folds a stream again only when it has grown. The log hands out the same objects until then. */
export function rememberedFold<State, E extends NewEvent>(decider: {
  initialState(): State;
  evolve(state: State, event: E): State;
}): (events: readonly Recorded<E>[]) => State {
  const folded = new WeakMap<object, State>();
  return (events) => {
    const last = events.at(-1);
    if (!last) return decider.initialState();
    const state =
      folded.get(last) ??
      events.reduce((sum, event) => decider.evolve(sum, event), decider.initialState());
    folded.set(last, state);
    return state;
  };
}
