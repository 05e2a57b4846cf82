import type { NoticeSettings } from '#config';
import type { NoticeEvent } from '../events.js';
import type { Notice } from '../notice.js';
import type { Setback } from '../services/service.js';

const MINUTE = 60_000;
/** A chat's later news waits behind a notice that is to be retried, so its delays stay short. */
const LONGEST_DELAY_MS = { chat: 10 * MINUTE, webhook: 24 * 60 * MINUTE };
const BUSY_MS = 30 * MINUTE;
/** How many of a destination's latest notices bear on the next. */
export const REMEMBERED = 7;

export interface Standing {
  readonly latest: Notice | undefined;
  /** It answered 410. Only what a person asks for is sent, until it answers otherwise. */
  readonly isGone: boolean;
  /** The service has asked for silence until then. */
  readonly pausedUntil: number;
}

/** `recent` is newest first. What an earlier URL answered does not count. */
export function standingOf(recent: readonly Notice[], since: number): Standing {
  const latest = recent.find(({ status, problem }) => status === 'sent' || problem);
  const own = (latest?.attemptId ?? 0) > since ? latest : undefined;
  return {
    latest: own,
    isGone: own?.problem?.reason === 'gone',
    pausedUntil: own?.pausedUntil ?? 0,
  };
}

/**
 * When a chat may get any message, which keeps to its rate limit, and when it may get fresh news.
 * That gap doubles with each recent message: one task is told at once, and a batch in few digests.
 */
export function chatPace(
  recent: readonly Pick<Notice, 'attemptedAt'>[],
  gapMs: number,
): { sendAt: number; gatherAt: number } {
  const times = recent.slice(0, REMEMBERED).map(({ attemptedAt }) => attemptedAt ?? 0);
  const [last = 0] = times;
  const earlier = times.slice(1).filter((time) => time > last - BUSY_MS).length;
  return { sendAt: last + gapMs, gatherAt: last + gapMs * 2 ** earlier };
}

type Failed = Extract<NoticeEvent, { type: 'notice/failed' }>['data'];

export function failureOf(
  { problem, isPassing, pauseMs }: Setback,
  { tries, kind }: Pick<Notice, 'tries' | 'kind'>,
  isChat: boolean,
  { maxRetries, retryDelayMs }: Pick<NoticeSettings, 'maxRetries' | 'retryDelayMs'>,
  now: number,
): Failed {
  const longest = LONGEST_DELAY_MS[isChat ? 'chat' : 'webhook'];
  const backoff = Math.min(retryDelayMs * 4 ** (tries - 1), longest);
  const after = (ms: number): string => new Date(now + ms).toISOString();
  // Whoever sent a test is waiting for its result.
  const goesOn = isPassing && tries <= maxRetries && kind !== 'test';
  // A receiver that is overloaded and names no time would otherwise get the whole backlog.
  const pause = pauseMs ?? (problem.reason === 'throttled' ? Math.min(backoff, MINUTE) : null);
  return {
    problem,
    retryAt: goesOn ? after(Math.max(backoff, pause ?? 0)) : null,
    pausedUntil: pause === null ? null : after(pause),
  };
}
