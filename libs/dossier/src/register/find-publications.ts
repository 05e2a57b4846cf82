import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { and, eq, gt, gte, lt, lte } from 'drizzle-orm';
import { Database } from '#database';
import { Refusal } from '#errors';
import { BLANK, EventLog, eventLogTable } from '#event-log';
import { Projections } from '#projections';
import { publicationsProjection } from './publications-projection.js';

const MAX_PUBLICATIONS = 20_000;

/** How much of the log one statement looks through. On SQLite, nothing else runs meanwhile. */
const STRIDE = 20_000;

/** From `start` up to, but not including, `end`. */
export interface Period {
  readonly start: string;
  readonly end: string;
}

/** Where a receipt is, which is all that is left of an erased one. */
export interface Trace {
  readonly taskId: string;
  readonly seq: number;
  readonly at: string;
}

@Injectable()
export class PublicationFinder {
  constructor(
    private readonly projections: Projections,
    private readonly database: Database,
    private readonly log: EventLog,
  ) {}

  /** The receipts of a period, by task. */
  async within(period: Period): Promise<Map<string, Trace[]>> {
    // In this order, so that a task which is erased between the two is in both, not in neither.
    const traces = [...(await this.listed(period)), ...(await this.blanked(period))];
    const unique = new Map(traces.map((trace) => [`${trace.taskId} ${trace.seq}`, trace]));
    if (unique.size > MAX_PUBLICATIONS) {
      const limit = 'The range holds more than the limit of 20,000 publications.';
      throw new Refusal('too_large', `${limit} Export it in parts.`);
    }
    const byTask = new Map<string, Trace[]>();
    for (const trace of unique.values()) {
      byTask.set(trace.taskId, [...(byTask.get(trace.taskId) ?? []), trace]);
    }
    return byTask;
  }

  private listed({ start, end }: Period): Promise<Trace[]> {
    return this.projections.read(publicationsProjection, (queries, table) =>
      queries
        .select({ taskId: table.taskId, seq: table.seq, at: table.publishedAt })
        .from(table)
        .where(and(gte(table.publishedAt, start), lt(table.publishedAt, end)))
        .orderBy(table.publishedAt)
        .limit(MAX_PUBLICATIONS + 1),
    );
  }

  /** No projection keeps anything of an erased task, so these are looked for in the log itself. */
  private async blanked({ start, end }: Period): Promise<Trace[]> {
    const log = this.database.table(eventLogTable);
    const isWanted = and(
      eq(log.type, 'delivery/receipt'),
      gte(log.ts, start),
      lt(log.ts, end),
      eq(log.payload, BLANK),
    );
    const [head, traces] = [await this.log.head(), [] as Trace[]];
    for (let after = 0; after < head && traces.length <= MAX_PUBLICATIONS; after += STRIDE) {
      const found = await this.database.read((queries) =>
        queries
          .select({ taskId: log.streamId, seq: log.seq, at: log.ts })
          .from(log)
          .where(and(gt(log.id, after), lte(log.id, after + STRIDE), isWanted)),
      );
      traces.push(...found);
      await nextTurn();
    }
    return traces;
  }
}
