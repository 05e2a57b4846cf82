import { Injectable } from '@nestjs/common';
import { and, eq, gt, inArray } from 'drizzle-orm';
import { Projections } from '#projections';
import { tracesProjection, unanswered, type Kind, type Trace } from './traces-projection.js';

/** Well under either database's limit on a statement's parameters. */
const LOT = 500;

/** Where sources have been. Each list is in the order of the log. */
@Injectable()
export class Traces {
  constructor(private readonly projections: Projections) {}

  since(kind: Kind, position = 0): Promise<Trace[]> {
    return this.projections.read(tracesProjection, (queries, traces) =>
      queries
        .select()
        .from(traces)
        .where(and(eq(traces.kind, kind), gt(traces.position, position)))
        .orderBy(traces.position),
    );
  }

  /** The rows of these kinds whose stream or ref is one of `values`. */
  async matching(
    column: 'streamId' | 'ref',
    values: readonly string[],
    ...kinds: Kind[]
  ): Promise<Trace[]> {
    const distinct = [...new Set(values)];
    const found: Trace[][] = [];
    for (let at = 0; at < distinct.length; at += LOT) {
      const lot = distinct.slice(at, at + LOT);
      // By the column alone, so that no planner prefers the index of a kind that most rows have.
      const rows = await this.projections.read(tracesProjection, (queries, traces) =>
        queries.select().from(traces).where(inArray(traces[column], lot)),
      );
      found.push(rows.filter(({ kind }) => kinds.includes(kind)));
    }
    return found.flat().sort((a, b) => a.position - b.position);
  }

  /** Those of `rows` that no later row of these kinds has dealt with. */
  async open(rows: readonly Trace[], ...answers: Kind[]): Promise<Trace[]> {
    const streams = rows.map(({ streamId }) => streamId);
    return unanswered(rows, await this.matching('streamId', streams, ...answers));
  }
}
