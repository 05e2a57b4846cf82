import { setMaxListeners } from 'node:events';
import { Inject, Injectable } from '@nestjs/common';
import { Directory } from '#access';
import { Database } from '#database';
import { Confidentiality } from '#engine';
import { EventLog, newOrigin } from '#event-log';
import { ServiceClient } from '#outbound';
import { hashValue } from '#text';
import type { Known } from '../destinations.js';
import { DESTINATIONS_STREAM, type DestinationEvent } from '../events.js';
import { Newsroom } from '../news/newsroom.js';
import { NEWS_TYPES } from '../news/story.js';
import { Outbox } from '../outbox.js';
import { SETUP, type Setup } from '../setup.js';
import type { Parts } from './courier.js';
import { Lane } from './lane.js';
import { repeat } from './repeat.js';

const TICK_MS = 500;
/** How long a request in flight may still take when the sender is stopped. */
const GRACE_MS = 3000;
const WAKING_TYPES = [...NEWS_TYPES, 'notice/queued', 'notice/retried'];

export interface Sending {
  stop(): Promise<void>;
}

/** Any process may start one. Of all those on a store, the one with the lock sends. */
@Injectable()
export class Notifier {
  constructor(
    @Inject(SETUP) private readonly setup: Setup,
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly outbox: Outbox,
    private readonly confidentiality: Confidentiality,
    private readonly directory: Directory,
  ) {}

  /** `site` is where the links lead. */
  start(site: string): Sending {
    const { log, outbox } = this;
    const { settings, proxy } = this.setup;
    if (settings.destinations.length === 0) return { stop: () => Promise.resolve() };
    const [stopping, aborting] = [new AbortController(), new AbortController()];
    const audience = { site, titles: settings.titles };
    const newsroom = new Newsroom(log, this.confidentiality, this.directory, audience);
    const client = new ServiceClient(proxy, settings.timeoutMs);
    const parts = { log, outbox, newsroom, client, settings, site, aborting: aborting.signal };
    const leading = this.lead(parts, stopping.signal);
    return {
      async stop() {
        stopping.abort();
        const grace = setTimeout(() => aborting.abort(), GRACE_MS);
        await leading;
        clearTimeout(grace);
        newsroom.close();
        await client.close();
      },
    };
  }

  private async lead(parts: Parts, stopping: AbortSignal): Promise<void> {
    const lock = this.database.openLock('notices');
    let lanes: Sending | undefined;
    // From before the lock is asked for, so that a task that is quicker than this is not the past.
    let after = this.log.tail.position;
    await repeat(this.log, [], stopping, async () => {
      if (!lock.held) {
        await lanes?.stop();
        lanes = undefined;
        if (!(await lock.tryAcquire())) after = this.log.tail.position;
      }
      if (lock.held) lanes ??= this.openLanes(await this.register(after), parts);
      return Date.now() + TICK_MS;
    });
    await lanes?.stop();
    lock.release();
  }

  private async register(after: number): Promise<Known> {
    const { marks } = this.setup;
    const known = await this.outbox.known();
    if (hashValue(known.marks) === hashValue(marks)) return known;
    const event: DestinationEvent = { type: 'notice/configured', data: { marks, after } };
    await this.log.append(DESTINATIONS_STREAM, known.version, [event], newOrigin('system'));
    return this.outbox.known();
  }

  private openLanes(known: Known, parts: Parts): Sending {
    const closing = new AbortController();
    const { signal } = closing;
    setMaxListeners(0, signal);
    const running = parts.settings.destinations.map((destination) => {
      const lane = new Lane(destination, known, parts);
      return repeat(this.log, WAKING_TYPES, signal, () => lane.round(signal));
    });
    return {
      async stop() {
        closing.abort();
        await Promise.all(running);
      },
    };
  }
}
