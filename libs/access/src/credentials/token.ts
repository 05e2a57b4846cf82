import { z } from 'zod';
import { Refusal } from '#errors';
import type { Command, Decider } from '#event-log';
import type { TokenEvent } from '../events.js';
import { Role, Roles } from '../roles.js';
import { Label } from '../users/schemas.js';

const MAX_ACTIVE = 100;

export const NewApiToken = z
  .strictObject({
    name: Label,
    roles: Roles.optional().describe('By default, those that you have now.'),
    expiresAt: z.iso
      .datetime({ offset: true, error: 'must be a time such as 2030-01-31T00:00:00Z' })
      .refine((time) => !time.startsWith('9999'), 'is too far off. For never, send null')
      .nullable()
      .optional()
      .describe('By default, in 90 days. Null is never.'),
  })
  .meta({ id: 'NewApiToken' });
export type NewApiToken = z.infer<typeof NewApiToken>;

export const ApiToken = z
  .object({
    id: z.string(),
    name: z.string(),
    roles: z.array(Role),
    status: z.enum(['active', 'expired', 'revoked']),
    createdAt: z.iso.datetime(),
    expiresAt: z.iso.datetime().nullable(),
  })
  .meta({ id: 'ApiToken' });
export type ApiToken = z.infer<typeof ApiToken>;

export const CreatedApiToken = ApiToken.extend({
  token: z.string().describe('Shown only this once.'),
}).meta({ id: 'CreatedApiToken' });
export type CreatedApiToken = z.infer<typeof CreatedApiToken>;

type Created = Extract<TokenEvent, { type: 'token/created' }>['data'];
export type Token = Created & { readonly revoked: boolean };

export type TokenCommand = Command<'CreateToken', Created> | Command<'RevokeToken', { id: string }>;

export const endOf = ({ expiresAt }: Created): number =>
  expiresAt === null ? Infinity : Date.parse(expiresAt);

export function statusOf(token: Token, now: number): ApiToken['status'] {
  if (token.revoked) return 'revoked';
  return endOf(token) > now ? 'active' : 'expired';
}

export function toApiToken(token: Token, now: number): ApiToken {
  const { id, name, roles, createdAt, expiresAt } = token;
  return { id, name, roles, status: statusOf(token, now), createdAt, expiresAt };
}

export function tokenIn(tokens: ReadonlyMap<string, Token>, id: string): Token {
  const token = tokens.get(id);
  if (!token) throw new Refusal('not_found', 'There is no such token.');
  return token;
}

/** One user's tokens, by id. */
export const tokenDecider: Decider<Map<string, Token>, TokenCommand, TokenEvent> = {
  initialState: () => new Map(),
  evolve: (tokens, { type, data }) =>
    type === 'token/created'
      ? tokens.set(data.id, { ...data, revoked: false })
      : tokens.set(data.id, { ...tokenIn(tokens, data.id), revoked: true }),
  decide({ type, data }, tokens): TokenEvent[] {
    if (type === 'RevokeToken') {
      return tokenIn(tokens, data.id).revoked ? [] : [{ type: 'token/revoked', data }];
    }
    const now = Date.parse(data.createdAt);
    if (endOf(data) <= now) throw new Refusal('invalid', 'expiresAt: must be in the future');
    const active = [...tokens.values()].filter((token) => statusOf(token, now) === 'active');
    if (active.length >= MAX_ACTIVE) {
      throw new Refusal('conflict', `A user can have ${MAX_ACTIVE} active tokens. Revoke one.`);
    }
    return [{ type: 'token/created', data }];
  },
};
