import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll } from '@jest/globals';
import type { NoticeService } from '#config';
import type { Dialect } from '#database';
import type { Notice } from '#sdk';
import { eventually } from './eventually.js';
import { NoticeServices } from './notice-services.js';
import { sharedServer, type SharedServer } from './shared-server.js';
import type { Server } from './world.js';

const QUICK = { NOTICE_CHAT_GAP_MS: '1', NOTICE_RETRY_DELAY_MS: '20' };

/** Call inside `describe`: a shared server whose destinations are local. With none named, all. */
export function noticeScene(
  dialect: Dialect,
  extra: Record<string, string> = {},
  ...only: NoticeService[]
): { on: SharedServer; services: NoticeServices; env: Record<string, string> } {
  const services = new NoticeServices();
  const env = { ...QUICK, ...extra };
  beforeAll(async () => {
    await services.start();
    Object.assign(env, services.settings(...only));
  });
  const on = sharedServer(dialect, env);
  afterAll(() => services.close());
  return { on, services, env };
}

/** Waits for the newest notice that has these values. */
export function listed({ client }: Server, wanted: Partial<Notice>): Promise<Notice> {
  const fits = (notice: Notice): boolean =>
    Object.entries(wanted).every(([key, value]) => notice[key as keyof Notice] === value);
  return eventually(`a notice like ${JSON.stringify(wanted)}`, async () => {
    // A sender takes a moment on purpose, and asking all the while only costs processor time.
    await sleep(60);
    return (await client.notices.list({ limit: 1000 })).items.find(fits);
  });
}

/** Waits for the service to take a message that has all of these texts. */
export function heard(
  services: NoticeServices,
  service: NoticeService,
  ...texts: string[]
): Promise<string> {
  return eventually(`${service} to hear ${texts.join(' and ')}`, () =>
    services.taken(service).find((message) => texts.every((text) => message.includes(text))),
  );
}
