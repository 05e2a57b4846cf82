import type { Provider } from '#config';
import { retryAfterMs } from '#outbound';

export type FaultKind =
  | 'connection'
  | 'timeout'
  | 'throttled'
  | 'server'
  | 'malformed'
  | 'no_balance'
  | 'refused'
  | 'filtered'
  | 'context';

/** Sending the same request again would only meet the same answer. */
const LASTING = new Set<FaultKind>(['no_balance', 'refused', 'filtered', 'context']);

export class ModelFault extends Error {
  constructor(
    readonly kind: FaultKind,
    message: string,
    /** How long the endpoint asked us to wait. */
    readonly retryAfterMs = 0,
  ) {
    super(message);
  }

  get mayBePaid(): boolean {
    return this.kind === 'timeout' || this.kind === 'malformed';
  }

  get mayPass(): boolean {
    return !LASTING.has(this.kind);
  }
}

/** Zhipu's "1113" arrives as a 429, and DashScope's "Arrearage" as a 400. */
const NO_BALANCE_CODES = new Set(['insufficient_quota', '1113', 'Arrearage']);

/** DashScope's two spellings, Zhipu's, Azure's and OpenAI's codes, and DeepSeek's message. */
const FILTERED =
  /^(data_?inspection_?failed|1301|content_filter|content_policy_violation)$|Content Exists Risk/i;
/** OpenAI's, llama.cpp's and Zhipu's codes, then vLLM's or DeepSeek's message, and DashScope's. */
const TOO_LONG =
  /^(context_length_exceeded|exceed_context_size_error|1261)$|maximum context length|Range of input length/i;

/** `codes` is whatever the error says of itself: its code, type and message. */
export function kindOfStatus(status: number, codes: string[], provider?: Provider): FaultKind {
  const throttling = status === 429 && provider?.quotaIsThrottling === true;
  if (status === 402 || (!throttling && codes.some((code) => NO_BALANCE_CODES.has(code)))) {
    return 'no_balance';
  }
  if (status === 429) return 'throttled';
  if (status === 408) return 'timeout';
  if (status >= 500) return 'server';
  if (codes.some((code) => FILTERED.test(code))) return 'filtered';
  return codes.some((code) => TOO_LONG.test(code)) ? 'context' : 'refused';
}

/** OpenAI's own header is the more exact. */
export function askedWaitMs(headers: Headers | undefined, now: number): number {
  const exact = Number.parseFloat(headers?.get('retry-after-ms') ?? '');
  return exact >= 0 ? exact : (retryAfterMs(headers?.get('retry-after'), now) ?? 0);
}

const MAX_BACKOFF_MS = 30_000;
const MAX_RETRY_AFTER_MS = 120_000;

/** Doubles with each retry. `jitter`, from 0 to 1, keeps parallel calls from returning together. */
export function backoffMs(
  fault: Pick<ModelFault, 'retryAfterMs'>,
  retry: number,
  baseMs: number,
  jitter: number,
): number {
  const backoff = Math.min(baseMs * 2 ** (retry - 1), MAX_BACKOFF_MS) * (0.75 + jitter / 2);
  return Math.ceil(Math.max(backoff, Math.min(fault.retryAfterMs, MAX_RETRY_AFTER_MS)));
}
