import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '#errors';
import type { Grant } from '../credentials/grant.js';
import { Notary } from '../credentials/notary.js';
import { passwordMatches } from '../credentials/passwords.js';
import { Sessions } from '../credentials/sessions.js';
import type { SignInMethod } from '../events.js';
import type { User } from '../users/user.js';
import { Guesses } from './guesses.js';
import { toMe, type Me } from './me.js';
import { Site } from './site.js';

const DEVICE_MS = 365 * 24 * 3_600_000;

type DeviceNote = [username: string, device: string];

/** Signs browsers in and out. */
@Injectable()
export class Browsers {
  private readonly guesses = new Guesses();

  constructor(
    private readonly site: Site,
    private readonly sessions: Sessions,
    private readonly notary: Notary,
  ) {}

  /** Whether the password is right. It throws instead after too many that were not. */
  knowsPassword(
    request: FastifyRequest,
    username: string,
    password: string,
    hash: string | null,
  ): Promise<boolean> {
    const note = this.notary.read('device', this.site.cookie(request, 'device'));
    const [owner, device] = (note as DeviceNote | undefined) ?? [];
    return this.guesses.check(
      { username, address: request.ip, device: owner === username ? device : undefined },
      () => passwordMatches(password, hash),
    );
  }

  async signIn(reply: FastifyReply, user: User, method: SignInMethod): Promise<Me> {
    const { site } = this;
    const secret = await this.sessions.start(user, method, Date.now() + site.sessionMs);
    const grant = await this.sessions.grantOf(secret);
    if (!grant) throw new Refusal('unauthenticated', 'The account has just changed. Try again.');
    await this.endSession(reply.request);
    const note: DeviceNote = [user.username, randomUUID()];
    const device = this.notary.sign('device', note, Date.now() + DEVICE_MS);
    site.setCookie(reply, 'session', secret, site.sessionMs);
    site.setCookie(reply, 'device', device, DEVICE_MS);
    return toMe(grant);
  }

  async signOut(reply: FastifyReply): Promise<void> {
    await this.endSession(reply.request);
    this.site.clearCookie(reply, 'session');
  }

  /** For an open route, where the gate has not looked. */
  async sessionOf(request: FastifyRequest): Promise<Grant | undefined> {
    const secret = this.site.cookie(request, 'session');
    return secret ? this.sessions.grantOf(secret) : undefined;
  }

  private async endSession(request: FastifyRequest): Promise<void> {
    const secret = this.site.cookie(request, 'session');
    if (secret) await this.sessions.end(secret);
  }
}
