import type { NoticeDestination } from '#config';
import { retryAfterMs, type ServiceReply } from '#outbound';
import type { Problem } from '../events.js';
import type { Report } from '../news/report.js';
import type { Voice } from '../words/chat-text.js';

export interface Message extends Voice {
  /** The same at every attempt. */
  readonly id: string;
  readonly queuedAt: number;
  /** None for a test. */
  readonly reports: readonly Report[];
}

export interface Post {
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

export interface Setback {
  readonly problem: Problem;
  /** Trying again may help. */
  readonly isPassing: boolean;
  /** How long the service wants to be left alone. */
  readonly pauseMs?: number | undefined;
}

/** All that differs between the services. Both functions are pure. */
export interface Service {
  /** People read it, so its messages are spaced out and a backlog becomes one digest. */
  readonly isChat: boolean;
  post(destination: NoticeDestination, message: Message, now: number): Post;
  /** Null if the message was taken. */
  judge(reply: ServiceReply, now: number): Setback | null;
}

const LONGEST_PAUSE_MS = 24 * 3_600_000;

export const isSuccess = (status: number): boolean => status >= 200 && status < 300;

export function reasonFor(status: number): Problem['reason'] {
  if (status === 410) return 'gone';
  if (status === 429) return 'throttled';
  if (status === 408 || status >= 500) return 'unavailable';
  if ([401, 403, 404].includes(status)) return 'denied';
  return status >= 400 ? 'refused' : 'unexpected';
}

/** Feishu has a header of its own. */
export function askedPause({ headers }: ServiceReply, now: number): number | undefined {
  const ms = retryAfterMs(headers['retry-after'] ?? headers['x-ogw-ratelimit-reset'], now);
  return ms ? Math.min(ms, LONGEST_PAUSE_MS) : undefined;
}
