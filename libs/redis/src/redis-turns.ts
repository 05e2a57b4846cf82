import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import type { Limits, Turn } from '#models';
import { hashText } from '#text';

const LOOK_MS = 25;
const AFTER_FAULT_MS = 500;

// Redis's clock decides, since the workers' may differ. A slot's score is when its lease ends.
const NOW = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

/** Gives 0 for a turn, -1 if every slot is taken, or the time until the model's next turn. */
const TAKE = `${NOW}
  local slots, pace = KEYS[1], KEYS[2]
  local id, lease, concurrency, gap = ARGV[1], ARGV[2], tonumber(ARGV[3]), tonumber(ARGV[4])
  redis.call('ZREMRANGEBYSCORE', slots, '-inf', now)
  if redis.call('ZCARD', slots) >= concurrency then return -1 end
  if gap > 0 and not redis.call('SET', pace, 1, 'NX', 'PX', gap) then
    return math.max(redis.call('PTTL', pace), 1)
  end
  redis.call('ZADD', slots, now + lease, id)
  return 0`;

/** It adds what is missing, so calls in flight count again after Redis has lost its data. */
const RENEW = `${NOW}
  for i = 2, #ARGV do redis.call('ZADD', KEYS[1], now + ARGV[1], ARGV[i]) end`;

/** Turns to call a model, counted over every process. Those of a dead one expire with its lease. */
export class RedisTurns {
  private readonly held = new Set<string>();
  private readonly slots: string;
  private readonly renewing: NodeJS.Timeout;

  constructor(
    private readonly client: Redis,
    private readonly prefix: string,
    private readonly leaseMs: number,
    private readonly report: (error: unknown) => void,
  ) {
    this.slots = `${prefix}:model-slots`;
    this.renewing = setInterval(() => this.renew(), leaseMs / 4).unref();
  }

  async take(model: string, { concurrency, gapMs }: Limits): Promise<Turn> {
    if (this.client.status !== 'ready') return { waitMs: AFTER_FAULT_MS };
    const id = randomUUID();
    const keys = [this.slots, `${this.prefix}:model-pace:${hashText(model)}`];
    const waitMs = await this.client
      .eval(TAKE, keys.length, ...keys, id, this.leaseMs, concurrency, gapMs)
      .then(Number, (error: unknown) => (this.report(error), AFTER_FAULT_MS));
    if (waitMs !== 0) return { waitMs: waitMs > 0 ? waitMs : LOOK_MS * (0.5 + Math.random()) };
    this.held.add(id);
    return { release: () => this.release(id) };
  }

  close(): void {
    clearInterval(this.renewing);
  }

  private release(id: string): void {
    this.held.delete(id);
    this.client.zrem(this.slots, id).catch(this.report);
  }

  private renew(): void {
    if (this.held.size === 0) return;
    this.client.eval(RENEW, 1, this.slots, this.leaseMs, ...this.held).catch(this.report);
  }
}
