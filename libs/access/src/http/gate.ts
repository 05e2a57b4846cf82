import { timingSafeEqual } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '#errors';
import { EventLog } from '#event-log';
import { requireRole, rolesAllowed } from '../allow.js';
import { fingerprint, type Grant } from '../credentials/grant.js';
import { Sessions } from '../credentials/sessions.js';
import { API_TOKEN, Tokens } from '../credentials/tokens.js';
import { builtInUser } from '../users/user.js';
import { grants } from './caller.js';
import { Allowance, networkOf } from './limits.js';
import { OpenResponses } from './open-responses.js';
import { Site } from './site.js';

export const GATE_SETTINGS = Symbol('gate settings');
export interface GateSettings {
  readonly adminToken: string;
  /** Requests a minute, for each user. */
  readonly rateLimit: number;
}

export const SIGN_IN_ROUTES = '/api/v1/auth/';
const SIGN_IN_BODY_BYTES = 16 * 1024;

/** It reads nothing, so it works whatever has happened to the users' stream. */
const ADMIN_GRANT: Grant = {
  user: builtInUser,
  roles: builtInUser.roles,
  via: 'admin_token',
  streamId: null,
  since: 0,
  until: Infinity,
};

const writes = ({ method }: FastifyRequest): boolean => method !== 'GET' && method !== 'HEAD';

/** Any other scheme is meant for a proxy in front. */
const bearerOf = ({ headers }: FastifyRequest): string | undefined =>
  /^bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];

const hashOf = (token: string): Buffer => Buffer.from(fingerprint(token));

/** Decides who is calling and whether they may, before a body is read, which a guard would not. */
@Injectable()
export class Gate {
  private readonly adminHash: Buffer;
  private readonly byUser: Allowance;
  private readonly byStranger: Allowance;
  private readonly responses: OpenResponses;

  constructor(
    @Inject(GATE_SETTINGS) { adminToken, rateLimit }: GateSettings,
    log: EventLog,
    private readonly site: Site,
    private readonly sessions: Sessions,
    private readonly tokens: Tokens,
  ) {
    this.adminHash = hashOf(adminToken);
    this.byUser = new Allowance(rateLimit, 60, 'requests');
    this.byStranger = new Allowance(Math.ceil(rateLimit / 10), 60, 'requests without a credential');
    this.responses = new OpenResponses(log);
  }

  /** Call before the routes are added. A route's `config.ownToken` opens that route alone. */
  guard(server: FastifyInstance, isPublic: (request: FastifyRequest) => boolean): void {
    server.addHook('onRoute', (route) => {
      if (route.url.startsWith(SIGN_IN_ROUTES)) route.bodyLimit = SIGN_IN_BODY_BYTES;
    });
    server.addHook('onRequest', async (request, reply) => {
      if (isPublic(request)) return;
      reply.raw.setHeader('cache-control', 'no-store');
      const { ownToken } = request.routeOptions.config as { ownToken?: string };
      if (ownToken !== undefined && (await this.bears(request, ownToken))) return;
      if (!request.routeOptions.url?.startsWith(SIGN_IN_ROUTES)) return this.admit(request, reply);
      await this.byStranger.spend(networkOf(request.ip));
      // A browser always names its origin in a POST. A script that holds no cookie need not.
      const fromBrowser = request.headers.origin ?? this.site.cookie(request, 'session');
      if (writes(request) && fromBrowser !== undefined) this.site.checkOrigin(request);
    });
  }

  private async admit(request: FastifyRequest, { raw }: FastifyReply): Promise<void> {
    const { changes } = this.responses;
    const grant = await this.identify(request).catch(async (error: unknown) => {
      const refused = error instanceof Refusal && error.kind === 'unauthenticated';
      if (refused) await this.byStranger.spend(networkOf(request.ip));
      throw error;
    });
    if (grant !== ADMIN_GRANT) {
      if (grant.via !== 'token' && writes(request)) this.site.checkOrigin(request);
      await this.byUser.spend(grant.user.username);
      this.responses.watch(raw, grant, changes, () => this.identify(request));
    }
    grants.set(request, grant);
    if (!request.is404) requireRole(grant.roles, rolesAllowed(request));
  }

  private async identify(request: FastifyRequest): Promise<Grant> {
    const token = bearerOf(request);
    if (token !== undefined) {
      const grant = await (API_TOKEN.test(token)
        ? this.tokens.grantOf(token)
        : this.asAdmin(token, request.ip));
      return grant ?? unauthenticated('The token is not valid.');
    }
    const secret = this.site.cookie(request, 'session');
    if (!secret) unauthenticated('Sign in, or send the header "Authorization: Bearer <token>".');
    const grant = await this.sessions.grantOf(secret);
    return grant ?? unauthenticated('The session has ended. Sign in again.');
  }

  private async asAdmin(token: string, address: string): Promise<Grant | undefined> {
    // A person may have chosen it, so past the limit even the right guess is refused.
    await this.byStranger.refuseIfSpent(networkOf(address));
    return timingSafeEqual(hashOf(token), this.adminHash) ? ADMIN_GRANT : undefined;
  }

  /** Past the limit the right guess counts as wrong, and `admit` refuses both alike. */
  private async bears(request: FastifyRequest, token: string): Promise<boolean> {
    if ((await this.byStranger.waitFor(networkOf(request.ip))) > 0) return false;
    return timingSafeEqual(hashOf(bearerOf(request) ?? ''), hashOf(token));
  }
}

function unauthenticated(message: string): never {
  throw new Refusal('unauthenticated', message);
}
