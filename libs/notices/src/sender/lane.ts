import type { NoticeDestination } from '#config';
import { newOrigin } from '#event-log';
import type { Known } from '../destinations.js';
import { AT_ONCE, noticeStream } from '../notice.js';
import { queuedEvent, type Place } from '../outbox.js';
import { SERVICES } from '../services/services.js';
import { Courier, type Parts } from './courier.js';
import { chatPace, standingOf } from './timing.js';

/** How much news one round takes up: as one digest, or as a notice each. */
const MOST_NEWS = { chat: 10_000, webhook: 100 };

/**
 * One destination's work, which shares no queue with another's. Its notices are numbered and each
 * names how far the log was read for it, so the last one says where to go on, and a second sender
 * that queued the same news would conflict.
 */
export class Lane {
  private readonly isChat: boolean;
  private readonly since: number;
  private readonly courier: Courier;
  private place: Place | undefined;

  constructor(
    private readonly destination: NoticeDestination,
    private readonly known: Known,
    private readonly parts: Parts,
  ) {
    this.isChat = SERVICES[destination.name].isChat;
    this.since = known.since[destination.name] ?? 0;
    this.courier = new Courier(destination, known.restoredId, parts);
  }

  /** Does the next thing that is due. Resolves to when there will be another, without more news. */
  async round(signal: AbortSignal): Promise<number> {
    const { outbox, settings } = this.parts;
    this.place ??= await this.resume(signal);
    const { next, recent } = await outbox.glance(this.destination.name);
    const { isGone, pausedUntil } = standingOf(recent, this.since);
    const pace = this.isChat ? chatPace(recent, settings.chatGapMs) : undefined;
    const now = Date.now();

    const isHeld = !next || (isGone && next.dueAt !== AT_ONCE);
    const sendAt = isHeld ? Infinity : Math.max(next.dueAt ?? 0, pausedUntil, pace?.sendAt ?? 0);
    // While a chat cannot be written to, its news piles up in the log for one digest.
    const chatAt = pace && (next ? Infinity : Math.max(pace.gatherAt, pausedUntil));
    const gatherAt = isGone ? Infinity : (chatAt ?? 0);

    const hasQueued = gatherAt <= now && (await this.queue(this.place, signal));
    signal.throwIfAborted();
    if (next && sendAt <= now) await this.courier.advance(next.id);
    return hasQueued ? now : Math.min(sendAt, gatherAt > now ? gatherAt : Infinity);
  }

  private async resume(signal: AbortSignal): Promise<Place> {
    const { name } = this.destination;
    for (const id of await this.parts.outbox.openBefore(name, this.known.restoredId)) {
      signal.throwIfAborted();
      await this.courier.advance(id);
    }
    const { number, upTo } = await this.parts.outbox.lastPlace(name);
    return { number, upTo: Math.max(upTo, this.since) };
  }

  private async queue({ number, upTo: after }: Place, signal: AbortSignal): Promise<boolean> {
    const { log, newsroom } = this.parts;
    const destination = this.destination.name;
    const most = MOST_NEWS[this.isChat ? 'chat' : 'webhook'];
    const { found, upTo } = await newsroom.gather(after, most, signal);
    const groups = this.isChat && found.length > 0 ? [found] : found.map((one) => [one]);
    // If an append fails, only the log knows how far this got.
    this.place = undefined;
    for (const group of groups) {
      const place = { number: ++number, upTo: group.at(-1)?.id ?? upTo };
      const event = queuedEvent({ destination, items: group.map(({ item }) => item), place });
      await log.append(noticeStream(destination, number), 0, [event], newOrigin('system'));
    }
    this.place = { number, upTo };
    return groups.length > 0;
  }
}
