import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Refusal } from '#errors';
import { EventLog, handleCommand, newOrigin, type Caller } from '#event-log';
import { rememberedFold, tokensStream, type TokenEvent } from '../events.js';
import { commonRoles, holdsAny } from '../roles.js';
import { Directory } from '../users/directory.js';
import { actorOf, type User } from '../users/user.js';
import { fingerprint, newSecret, type Grant } from './grant.js';
import { endOf, statusOf, toApiToken, tokenDecider, tokenIn } from './token.js';
import type { ApiToken, CreatedApiToken, NewApiToken, Token, TokenCommand } from './token.js';

const DEFAULT_LIFE_MS = 90 * 24 * 3_600_000;

/** It names its user, and so its stream. The prefix is for secret scanners. */
export const API_TOKEN = /^imp_([a-z0-9._-]{1,64})_([0-9a-f]{12})_[0-9a-f]{64}$/;

const fold = rememberedFold(tokenDecider);

@Injectable()
export class Tokens {
  constructor(
    private readonly log: EventLog,
    private readonly directory: Directory,
  ) {}

  async create(user: User, request: NewApiToken): Promise<CreatedApiToken> {
    const now = Date.now();
    const { name, roles = [...user.roles], expiresAt = now + DEFAULT_LIFE_MS } = request;
    const lacking = roles.find((role) => !holdsAny(user.roles, [role]));
    if (lacking) throw new Refusal('forbidden', `roles: you do not have the role ${lacking}`);
    const id = randomBytes(6).toString('hex');
    const token = `imp_${user.username}_${id}_${newSecret()}`;
    const data = {
      id,
      name,
      roles,
      hash: fingerprint(token),
      createdAt: new Date(now).toISOString(),
      expiresAt: expiresAt === null ? null : new Date(expiresAt).toISOString(),
    };
    const made = await this.handle(user, { type: 'CreateToken', data }, actorOf(user.username));
    return { ...made, token };
  }

  revoke(user: User, id: string, { actor }: Caller): Promise<ApiToken> {
    return this.handle(user, { type: 'RevokeToken', data: { id } }, actor);
  }

  /** Oldest first. */
  async list({ username }: User): Promise<ApiToken[]> {
    return [...(await this.of(username)).values()].map((token) => toApiToken(token, Date.now()));
  }

  /** Only someone who holds the whole token is told why it no longer works. */
  async grantOf(secret: string): Promise<Grant | undefined> {
    const [, username, id = ''] = API_TOKEN.exec(secret) ?? [];
    if (username === undefined) return undefined;
    const [tokens, roster] = await Promise.all([this.of(username), this.directory.roster()]);
    const [token, user] = [tokens.get(id), roster.get(username)];
    if (!user || token?.hash !== fingerprint(secret)) return undefined;
    const status = statusOf(token, Date.now());
    if (status !== 'active') throw new Refusal('unauthenticated', `The token is ${status}.`);
    if (user.disabled) throw new Refusal('unauthenticated', "The token's user is disabled.");
    return {
      user,
      roles: commonRoles(token.roles, user.roles),
      via: 'token',
      streamId: tokensStream(username),
      since: Date.parse(token.createdAt),
      until: endOf(token),
    };
  }

  private async of(username: string): Promise<ReadonlyMap<string, Token>> {
    return fold(await this.log.read<TokenEvent>(tokensStream(username)));
  }

  private async handle(user: User, command: TokenCommand, actor: string): Promise<ApiToken> {
    const streamId = tokensStream(user.username);
    await handleCommand(this.log, tokenDecider, streamId, command, newOrigin(actor));
    return toApiToken(tokenIn(await this.of(user.username), command.data.id), Date.now());
  }
}
