import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '#errors';
import type { Projections } from '#projections';

/** Longer than a table is given to catch up, and shorter than a health check waits. */
const PATIENCE_MS = 4000;
const REDIS_AWAY = 'Redis does not answer, so tasks wait.';

type Tables = Awaited<ReturnType<Projections['readiness']>>;

/** Whether this process should be given work. Anyone may ask, so it quotes nothing. */
export class Readiness {
  isStopping = false;
  private asking: Promise<Tables | undefined> | undefined;

  constructor(
    private readonly projections: Pick<Projections, 'readiness'>,
    private readonly redis: { readonly isUp: boolean } | undefined,
  ) {}

  /** Resolves to notes, or throws. A server takes commands without Redis, but a worker is idle. */
  async check({ needsRedis }: { needsRedis: boolean }): Promise<string[]> {
    if (this.isStopping) throw new Refusal('unavailable', 'The process is stopping.');
    // Shared, so that no number of callers can queue up reads.
    this.asking ??= this.projections
      .readiness()
      .catch(() => undefined)
      .finally(() => (this.asking = undefined));
    const tables = await Promise.race([this.asking, sleep(PATIENCE_MS, undefined, { ref: false })]);
    if (!tables) throw new Refusal('unavailable', 'The database does not answer.');
    const lacksRedis = this.redis?.isUp === false;
    const notes = [...tables.notes, ...(lacksRedis ? [REDIS_AWAY] : [])];
    if (!tables.ready || (lacksRedis && needsRedis))
      throw new Refusal('unavailable', notes.join(' '));
    return notes;
  }
}
