import type { NoticeDestination } from '#config';
import type { Problem } from '../events.js';
import { chatText } from '../words/chat-text.js';
import { askedPause, isSuccess, reasonFor, type Service } from './service.js';

export interface Bot {
  readonly maxBytes: number;
  /** How long to keep quiet after being throttled, if the reply does not say. */
  readonly blockedMs: number;
  /** The code that means success. */
  readonly ok: string;
  /** A code that is not here is a refusal of this one message. */
  readonly reasons: Readonly<Partial<Record<Problem['reason'], readonly string[]>>>;
  wrap(text: string, destination: NoticeDestination, now: number): { url?: string; body: object };
  /** It goes into the log, so it must never be free text. */
  codeIn(reply: string): string | null;
}

const PASSING: readonly Problem['reason'][] = ['throttled', 'unavailable'];

export function chat(bot: Bot): Service {
  return {
    isChat: true,
    post(destination, message, now) {
      const text = chatText(message.reports, message, bot.maxBytes);
      const { url = destination.url, body } = bot.wrap(text, destination, now);
      const headers = { 'content-type': 'application/json; charset=utf-8' };
      return { url, headers, body: JSON.stringify(body) };
    },
    judge(reply, now) {
      const { status } = reply;
      const code = bot.codeIn(reply.text);
      if (isSuccess(status) && code === bot.ok) return null;
      const reason = reasonOf(bot, status, code);
      const pauseMs =
        askedPause(reply, now) ?? (reason === 'throttled' ? bot.blockedMs : undefined);
      return { problem: { reason, status, code }, isPassing: PASSING.includes(reason), pauseMs };
    },
  };
}

function reasonOf({ reasons }: Bot, status: number, code: string | null): Problem['reason'] {
  if (code === null) return reasonFor(status);
  const known = Object.entries(reasons).find(([, codes]) => codes.includes(code));
  if (known) return known[0] as Problem['reason'];
  return isSuccess(status) ? 'refused' : reasonFor(status);
}

/** Reads the whole number in the first of these fields that a JSON reply has. */
export const numberIn =
  (...fields: string[]): Bot['codeIn'] =>
  (reply) => {
    try {
      const body = JSON.parse(reply) as Record<string, unknown>;
      return (
        fields
          .map((field) => body[field])
          .find(Number.isSafeInteger)
          ?.toString() ?? null
      );
    } catch {
      return null;
    }
  };
