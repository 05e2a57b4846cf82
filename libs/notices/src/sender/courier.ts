import { Logger } from '@nestjs/common';
import type { NoticeDestination, NoticeSettings } from '#config';
import { newOrigin, type EventLog } from '#event-log';
import { Unanswered, type ServiceClient } from '#outbound';
import { problemOf, type NoticeEvent } from '../events.js';
import type { Newsroom } from '../news/newsroom.js';
import type { Outbox, Stored } from '../outbox.js';
import type { Message, Setback } from '../services/service.js';
import { SERVICES } from '../services/services.js';
import { failureOf } from './timing.js';

export interface Parts {
  readonly log: EventLog;
  readonly outbox: Outbox;
  readonly newsroom: Newsroom;
  readonly client: ServiceClient;
  readonly settings: NoticeSettings;
  readonly site: string;
  /** Cuts a request in flight short. */
  readonly aborting: AbortSignal;
}

/** Takes one notice one step further: intent, act, outcome. */
export class Courier {
  private readonly logger = new Logger('Notices');

  constructor(
    private readonly destination: NoticeDestination,
    private readonly restoredId: number,
    private readonly parts: Parts,
  ) {}

  /** Each append names the version that was read, so of two senders only one gets to act. */
  async advance(id: string): Promise<void> {
    const { log, outbox, newsroom, settings, site } = this.parts;
    const stored = await outbox.read(id);
    if (!stored || stored.notice.dueAt === null) return;
    const { notice, queued } = stored;
    let { version } = stored;
    const record = async (event: NoticeEvent): Promise<void> => {
      version = await log.append(id, version, [event], newOrigin('system'));
    };

    if (notice.askedId < this.restoredId) {
      return record(this.failure({ problem: problemOf('restored'), isPassing: false }, notice));
    }
    if (notice.status === 'sending') {
      return record(this.failure({ problem: problemOf('interrupted'), isPassing: true }, notice));
    }
    const reports = await newsroom.reports(queued.items);
    if (reports.length === 0 && notice.kind !== 'test') {
      return record({ type: 'notice/dropped', data: {} });
    }
    await record({ type: 'notice/intent', data: {} });
    const voice = { language: settings.language, site };
    const setback = await this.send({
      ...voice,
      id: queued.messageId,
      queuedAt: notice.queuedAt,
      reports,
    });
    const tried = { ...notice, tries: notice.tries + 1 };
    await record(setback ? this.failure(setback, tried) : { type: 'notice/sent', data: {} });
  }

  private async send(message: Message): Promise<Setback | null> {
    const service = SERVICES[this.destination.name];
    const { url, ...request } = service.post(this.destination, message, Date.now());
    try {
      const reply = await this.parts.client.call(url, { ...request, signal: this.parts.aborting });
      return service.judge(reply, Date.now());
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      const problem = problemOf(error.sent ? 'unanswered' : 'unreachable', networkCode(error));
      return { problem, isPassing: true };
    }
  }

  private failure(setback: Setback, notice: Stored['notice']): NoticeEvent {
    const { isChat } = SERVICES[this.destination.name];
    const data = failureOf(setback, notice, isChat, this.parts.settings, Date.now());
    if (data.retryAt === null) {
      const why = Object.values(setback.problem).filter((part) => part !== null);
      this.logger.warn(`Gave up on ${notice.id}: ${why.join(' ')}`);
    }
    return { type: 'notice/failed', data };
  }
}

/** The message names the host, which for some receivers is the secret part of the URL. */
function networkCode({ message }: Unanswered): string | null {
  if (/certificate/i.test(message)) return 'CERTIFICATE';
  if (/^no answer|timeout/i.test(message)) return 'ETIMEDOUT';
  return /\bE[A-Z_]{4,20}\b/.exec(message)?.[0] ?? null;
}
