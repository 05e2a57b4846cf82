import { lte } from 'drizzle-orm';
import type { Database, Transaction } from '#database';
import { Refusal } from '#errors';
import { encode } from './codec.js';
import { planCommit } from './commit-plan.js';
import { CommitStatements } from './commit-statements.js';
import { logEvents } from './event-log.js';
import { EventCatalog, type EventTypes, type NewEvent, type Origin } from './events.js';
import { History } from './history.js';
import type { Seal } from './seal.js';
import { eventLogTable, type EventRow } from './tables.js';

/** Fills an empty log with another's rows, inside one transaction of the caller's. */
export class Restoration {
  private readonly catalog: EventCatalog;
  private readonly statements: CommitStatements;

  constructor(
    private readonly database: Database,
    libraries: readonly EventTypes[],
  ) {
    this.catalog = new EventCatalog([logEvents, ...libraries]);
    this.statements = new CommitStatements(database);
  }

  /** Throws if a newer release wrote the row. */
  assertKnown({ type, metadata }: EventRow): void {
    this.catalog.assertKnown(type, (JSON.parse(metadata) as { v: number }).v);
  }

  /** Keeps every other writer out. A log that has only been opened counts as empty. */
  async assertEmpty(tx: Transaction): Promise<void> {
    const events = await this.statements.lock(tx);
    if (events > 1) {
      throw new Refusal(
        'conflict',
        `The store is not empty: its log has ${events} events. Name a new database, or move the SQLite file away.`,
      );
    }
  }

  async begin(tx: Transaction): Promise<void> {
    await this.assertEmpty(tx);
    const log = this.database.table(eventLogTable);
    await tx.change(tx.queries.delete(log).where(lte(log.id, 1)));
  }

  insert(tx: Transaction, rows: EventRow[]): Promise<void> {
    return this.statements.insert(tx, rows);
  }

  /** Appends to a stream whose rows are not committed yet, and so have to be given. */
  async append(
    tx: Transaction,
    stream: { readonly streamId: string; readonly rows: readonly EventRow[] },
    decide: (events: readonly NewEvent[]) => readonly NewEvent[],
    { origin, seal }: { readonly origin: Origin; readonly seal: Seal },
  ): Promise<number> {
    const history = new History(stream.streamId);
    history.extend(this.catalog, stream.rows, () => undefined);
    const { streamId, version: expected, texts } = history;
    const drafts = decide(history.events).map((event, i) =>
      encode(this.catalog, event, origin, expected + i + 1, texts),
    );
    const [lastId, now] = [await this.statements.lock(tx), new Date().toISOString()];
    const { rows } = planCommit(
      [{ streamId, expected, drafts }],
      () => expected,
      lastId,
      now,
      seal,
    );
    await this.insert(tx, rows);
    return rows.length;
  }
}
