import type { DynamicModule } from '@nestjs/common';
import type { Secrets, Settings } from '#config';
import type { Projection } from '#projections';
import { marksOf } from './destinations.js';
import { RetryNoticeHandler, SendTestHandler } from './http/commands.js';
import { NoticesController } from './http/notices.controller.js';
import { ListDestinationsHandler, ListNoticesHandler } from './http/queries.js';
import { noticesProjection } from './notice.js';
import { Outbox } from './outbox.js';
import { Notifier } from './sender/notifier.js';
import { SETUP, type Setup } from './setup.js';

export function noticesModule({ notices, proxy }: Settings, secrets: Secrets): DynamicModule {
  const marks = marksOf(notices.destinations, secrets.secretKey);
  const setup: Setup = { settings: notices, proxy, marks };
  return {
    module: class NoticesModule {},
    controllers: [NoticesController],
    providers: [
      { provide: SETUP, useValue: setup },
      Outbox,
      Notifier,
      ListNoticesHandler,
      ListDestinationsHandler,
      SendTestHandler,
      RetryNoticeHandler,
    ],
  };
}

/** None without a destination, since following the log costs every task something. */
export const noticeProjections = ({ notices }: Settings): Projection[] =>
  notices.destinations.length > 0 ? [noticesProjection as Projection] : [];
