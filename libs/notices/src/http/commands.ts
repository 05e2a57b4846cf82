import { randomUUID } from 'node:crypto';
import { Inject } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { NoticeService } from '#config';
import { Refusal } from '#errors';
import { EventLog, handleCommand, originOf, type Caller } from '#event-log';
import { hashValue } from '#text';
import { noticeStream } from '../notice.js';
import { Outbox, type Stored } from '../outbox.js';
import { SETUP, type Setup } from '../setup.js';
import { requestDecider, type NoticeRequest } from './requests.js';
import { toView, type NoticeView } from './views.js';

function configured({ settings }: Setup, name: string): NoticeService {
  const found = settings.destinations.find((destination) => destination.name === name);
  if (found) return found.name;
  throw new Refusal('not_found', 'No such destination is set up. See the NOTICE_* settings.');
}

export class SendTest extends Command<NoticeView> {
  constructor(
    readonly destination: string,
    readonly by: Caller,
  ) {
    super();
  }
}

/** It only queues, since the process that sends may be another. */
@CommandHandler(SendTest)
export class SendTestHandler implements ICommandHandler<SendTest> {
  constructor(
    @Inject(SETUP) private readonly setup: Setup,
    private readonly log: EventLog,
    private readonly outbox: Outbox,
  ) {}

  async execute({ destination: name, by }: SendTest): Promise<NoticeView> {
    const destination = configured(this.setup, name);
    // A repeated request derives the same id.
    const key = hashValue([by.actor, by.idempotencyKey ?? randomUUID()]);
    const id = noticeStream(destination, `test-${key}`);
    const request: NoticeRequest = { type: 'SendTest', data: { destination } };
    await handleCommand(this.log, requestDecider, id, request, originOf(by, request));
    return toView(((await this.outbox.read(id)) as Stored).notice);
  }
}

export class RetryNotice extends Command<NoticeView> {
  constructor(
    readonly id: string,
    readonly by: Caller,
  ) {
    super();
  }
}

@CommandHandler(RetryNotice)
export class RetryNoticeHandler implements ICommandHandler<RetryNotice> {
  constructor(
    @Inject(SETUP) private readonly setup: Setup,
    private readonly log: EventLog,
    private readonly outbox: Outbox,
  ) {}

  async execute({ id, by }: RetryNotice): Promise<NoticeView> {
    const stored = /^notice-[\w-]{1,100}$/.test(id) && (await this.outbox.read(id));
    if (!stored) throw new Refusal('not_found', 'There is no such notice.');
    configured(this.setup, stored.notice.destination);
    const request: NoticeRequest = { type: 'RetryNotice', data: {} };
    await handleCommand(this.log, requestDecider, id, request, originOf(by, request));
    return toView(((await this.outbox.read(id)) as Stored).notice);
  }
}
