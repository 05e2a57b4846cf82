import { createHmac } from 'node:crypto';
import { Logger } from '@nestjs/common';
import { Redis, type RedisOptions } from 'ioredis';
import type { RedisSettings } from '#config';
import type { OpenLine } from '#engine';
import { codeOf, messageOf } from '#errors';
import type { TakeTurn } from '#models';
import { BullLine } from './bull-line.js';
import { RedisTurns } from './redis-turns.js';

/** A connection that leaves a command unanswered this long is dropped, and made again. */
const SILENCE_MS = 5000;
/** A worker's request for a job is held open for up to ten seconds. */
const PATIENT_SILENCE_MS = 15_000;
const MAX_RECONNECT_MS = 1000;

/** What the processes of one installation share through Redis. None of it has to be kept. */
export class SharedRedis {
  readonly takeTurn: TakeTurn;
  private readonly logger = new Logger('Redis');
  /** Its commands fail at once while Redis is away, so that nothing piles up behind it. */
  private readonly client: Redis;
  private readonly prefix: string;
  private readonly turns: RedisTurns;
  private reported: string | undefined;

  /** Installations that use one Redis are kept apart by their key and their database's name. */
  constructor(
    private readonly settings: RedisSettings,
    secretKey: string,
    database: string,
  ) {
    const installation = createHmac('sha256', secretKey).update(`redis ${database}`).digest('hex');
    this.prefix = `imprimatur:${installation.slice(0, 12)}`;
    this.client = this.connect({
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      socketTimeout: SILENCE_MS,
    });
    this.client.on('ready', () => {
      if (this.reported !== undefined) this.logger.log(`${this.place} answers again.`);
      this.reported = undefined;
    });
    this.turns = new RedisTurns(this.client, this.prefix, settings.leaseMs, this.report);
    this.takeTurn = (model, limits) => this.turns.take(model, limits);
  }

  get isUp(): boolean {
    return this.client.status === 'ready';
  }

  readonly openLine: OpenLine = (lane, advance, concurrency) => {
    const { client, prefix, report } = this;
    // BullMQ's worker has to wait out an outage, or it would drop the leases that it holds.
    const patient = this.connect({ maxRetriesPerRequest: null, socketTimeout: PATIENT_SILENCE_MS });
    const { leaseMs } = this.settings;
    return new BullLine({ client, patient, prefix, leaseMs, report, lane, advance, concurrency });
  };

  async close(): Promise<void> {
    this.turns.close();
    // Turns that were just given back should not have to expire.
    await this.client.quit().catch(() => undefined);
    this.client.disconnect();
  }

  private get place(): string {
    return `Redis at ${new URL(this.settings.url).host}`;
  }

  private connect(options: Omit<RedisOptions, 'replyMapping'>): Redis {
    return new Redis(this.settings.url, {
      ...options,
      retryStrategy: (tries) => Math.min(tries * 100, MAX_RECONNECT_MS),
      // After a failover, the old primary has become a replica.
      reconnectOnError: ({ message }) => message.startsWith('READONLY'),
    }).on('error', this.report);
  }

  // Several connections meet each fault, and each of them again and again.
  private readonly report = (error: unknown): void => {
    const fault = messageOf(error) || (codeOf(error) ?? '');
    // That is a command which was not sent. The connection's own error says why.
    if (fault.includes('enableOfflineQueue')) return;
    if (fault === this.reported || (this.reported !== undefined && !this.isUp)) return;
    this.reported = fault;
    this.logger.error(`${this.place}: ${fault}. Tasks wait for it, and nothing is lost.`);
  };
}
