import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { Throttled } from '#rest';

/** So many of something for each key, in each period. It is counted in this process alone. */
export class Allowance {
  private readonly limiter: RateLimiterMemory;

  constructor(
    points: number,
    seconds: number,
    private readonly what: string,
  ) {
    this.limiter = new RateLimiterMemory({ points, duration: seconds });
  }

  async spend(key: string): Promise<void> {
    await this.limiter.consume(key).catch(async (refused: unknown) => {
      if (!(refused instanceof RateLimiterRes)) throw refused;
      await this.refund(key);
      throw new Throttled(this.what, refused.msBeforeNext);
    });
  }

  /** Milliseconds until there is something to spend. */
  async waitFor(key: string): Promise<number> {
    const used = await this.limiter.get(key);
    return used?.remainingPoints === 0 ? used.msBeforeNext : 0;
  }

  async refuseIfSpent(key: string): Promise<void> {
    const waitMs = await this.waitFor(key);
    if (waitMs > 0) throw new Throttled(this.what, waitMs);
  }

  async refund(key: string): Promise<void> {
    await this.limiter.reward(key);
  }
}

/** One IPv6 subscriber has a whole /64 to choose from. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}
