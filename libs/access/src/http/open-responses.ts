import type { ServerResponse } from 'node:http';
import type { EventLog } from '#event-log';
import type { Grant } from '../credentials/grant.js';
import { USERS_STREAM } from '../events.js';

const SWEEP_MS = 100;

interface Watched {
  readonly response: ServerResponse;
  readonly grant: Grant;
  readonly checkAgain: () => Promise<Grant>;
  lapsed: boolean;
}

/** Cuts off a stream, download or upload once its credential no longer gives what it gave. */
export class OpenResponses {
  /** Counts the events that can bear on a credential. */
  changes = 0;
  private readonly open = new Set<Watched>();
  private timer: NodeJS.Timeout | undefined;

  constructor(log: EventLog) {
    log.tail.subscribe(({ streamId, type }) => {
      if (streamId !== USERS_STREAM && type !== 'token/revoked' && type !== 'session/ended') return;
      this.changes++;
      for (const one of this.open) {
        if (streamId === USERS_STREAM || streamId === one.grant.streamId) void this.review(one);
      }
    });
  }

  /** `changes` is as it was before the credential was checked, so that none can slip in between. */
  watch(
    response: ServerResponse,
    grant: Grant,
    changes: number,
    checkAgain: () => Promise<Grant>,
  ): void {
    if (response.destroyed) return;
    const watched = { response, grant, checkAgain, lapsed: false };
    this.open.add(watched);
    response.once('close', () => this.open.delete(watched));
    this.timer ??= setInterval(() => this.sweep(), SWEEP_MS).unref();
    if (changes !== this.changes) void this.review(watched);
  }

  // A credential that cannot be checked has lapsed too. Its client reconnects, and learns why.
  private async review(watched: Watched): Promise<void> {
    const present = await watched.checkAgain().catch(() => undefined);
    if (present?.roles.join() === watched.grant.roles.join()) return;
    watched.lapsed = true;
    cutOff(watched.response);
  }

  private sweep(): void {
    const now = Date.now();
    for (const { response, grant, lapsed } of this.open) {
      if (lapsed || grant.until <= now) cutOff(response);
    }
    if (this.open.size > 0) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }
}

// A request that is being worked on gets its answer: it may be the one that made the change.
function cutOff(response: ServerResponse): void {
  const flowing = response.headersSent || !response.req.complete;
  if (flowing && !response.writableEnded) response.destroy();
}
