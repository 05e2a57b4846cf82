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
  'user/added': eventType(z.strictObject({ username, ...profile })),
  'user/changed': eventType(z.strictObject(profile).partial().extend({ username })),
  'user/disabled': eventType(z.strictObject({ username })),
  'user/enabled': eventType(z.strictObject({ username })),
  'user/password_set': eventType(z.strictObject({ username, hash: z.string() })),
  'user/link_issued': eventType(z.strictObject({ username })),
  'user/link_used': eventType(z.strictObject({ username })),
  'user/connected': eventType(z.strictObject({ username, identity: Identity })),
  'user/disconnected': eventType(z.strictObject({ username })),
  /** The first sign-in. The rest are on their sessions' streams, which keeps this one short. */
  'user/arrived': eventType(z.strictObject({ username })),
};
export type UserEvent = EventOf<typeof userEvents>;

const tokenEvents = {
  'token/created': eventType(
    z.strictObject({
      id: z.string(),
      name: z.string(),
      roles: z.array(Role),
      hash: z.string(),
      createdAt: z.string(),
      expiresAt: z.string().nullable(),
    }),
  ),
  'token/revoked': eventType(z.strictObject({ id: z.string() })),
};
export type TokenEvent = EventOf<typeof tokenEvents>;

const sessionEvents = {
  'session/started': eventType(
    z.strictObject({
      username,
      method: SignInMethod,
      epoch: z.int(),
      hash: z.string(),
      expiresAt: z.string(),
    }),
  ),
  'session/ended': eventType(z.strictObject({})),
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
