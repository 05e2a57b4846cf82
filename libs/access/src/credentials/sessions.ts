import { Injectable } from '@nestjs/common';
import { EventLog, isConflict, newOrigin } from '#event-log';
import { sessionStream, type SessionEvent, type SignInMethod } from '../events.js';
import { Directory } from '../users/directory.js';
import { actorOf, type User } from '../users/user.js';
import { fingerprint, newSecret, type Grant } from './grant.js';

/** Browsers' sessions. Each is a stream of its own, which its secret leads to. */
@Injectable()
export class Sessions {
  constructor(
    private readonly log: EventLog,
    private readonly directory: Directory,
  ) {}

  /** Resolves to the secret. `user` is as they were checked, so a change since then voids it. */
  async start(user: User, method: SignInMethod, until: number): Promise<string> {
    const { username, sessionEpoch: epoch } = user;
    const actor = actorOf(username);
    if (!user.hasSignedIn) {
      await this.directory.handle({ type: 'Arrive', data: { username } }, { actor });
    }
    const secret = newSecret();
    const hash = fingerprint(secret);
    const data = { username, method, epoch, hash, expiresAt: new Date(until).toISOString() };
    const started: SessionEvent = { type: 'session/started', data };
    await this.log.append(sessionStream(hash), 0, [started], newOrigin(actor));
    return secret;
  }

  async grantOf(secret: string): Promise<Grant | undefined> {
    const hash = fingerprint(secret);
    const streamId = sessionStream(hash);
    const [[started, ended], roster] = await Promise.all([
      this.log.read<SessionEvent>(streamId),
      this.directory.roster(),
    ]);
    if (started?.type !== 'session/started' || started.data.hash !== hash || ended)
      return undefined;
    const { username, method: via, epoch, expiresAt } = started.data;
    const user = roster.get(username);
    const [since, until] = [Date.parse(started.ts), Date.parse(expiresAt)];
    if (!user || user.disabled || user.sessionEpoch !== epoch || until <= Date.now()) {
      return undefined;
    }
    return { user, roles: user.roles, via, streamId, since, until };
  }

  /** Ending one that is over does nothing. */
  async end(secret: string): Promise<void> {
    const grant = await this.grantOf(secret);
    if (!grant?.streamId) return;
    const ended: SessionEvent = { type: 'session/ended', data: {} };
    await this.log
      .append(grant.streamId, 1, [ended], newOrigin(actorOf(grant.user.username)))
      .catch((error: unknown) => {
        if (!isConflict(error)) throw error;
      });
  }
}
