import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import type { Principal } from '#access';
import { Erased, EventLog, type Recorded } from '#event-log';
import { toPage, type Paging } from '#rest';
import { summaryOf, type StreamEvent } from '#task-api';
import { foldTask, mayBePublished, rolesOn } from '#tasks';
import { cutTo } from '#text';
import { relianceOn } from '#writing';
import { sourcesUnder } from './refs.js';
import { Traces } from './traces.js';
import { Withdrawals } from './withdrawals.js';

const Use = z
  .object({
    taskId: z.string(),
    title: z.string(),
    status: z.string(),
    owner: z.string(),
    published: z.boolean(),
    holds: z
      .enum(['source', 'copy'])
      .describe('A copy is in its history only: a search result, or a source since removed.'),
    sections: z.array(
      z.object({
        id: z.string(),
        heading: z.string(),
        sentences: z.array(z.object({ number: z.int(), text: z.string() })),
      }),
    ),
    correction: z.object({ taskId: z.string(), published: z.boolean() }).nullable(),
  })
  .meta({ id: 'SourceUse' });
type Use = z.infer<typeof Use>;

export const Uses = z
  .object({
    items: z.array(Use),
    nextCursor: z.string().nullable(),
    hidden: z.int().describe('How many tasks of this page the caller may not see.'),
    withdrawal: z
      .object({
        reason: z.string(),
        by: z.string(),
        at: z.string(),
        successor: z.string().nullable(),
      })
      .nullable(),
  })
  .meta({ id: 'SourceUses' });
export type Uses = z.infer<typeof Uses>;

/** Every task that has had a document or a page, oldest first. */
export class WhereUsed extends Query<Uses> {
  constructor(
    readonly ref: string,
    readonly paging: Paging,
    readonly reader: Principal,
  ) {
    super();
  }
}

@QueryHandler(WhereUsed)
export class WhereUsedHandler implements IQueryHandler<WhereUsed> {
  constructor(
    private readonly log: EventLog,
    private readonly traces: Traces,
    private readonly withdrawals: Withdrawals,
  ) {}

  async execute({ ref, paging: { cursor = 0, limit }, reader }: WhereUsed): Promise<Uses> {
    const rows = await this.traces.matching('ref', [ref], 'used', 'seen');
    const firsts = new Map(rows.toReversed().map((row) => [row.streamId, row]));
    const rest = rows.filter((row) => firsts.get(row.streamId) === row && row.position > cursor);
    const page = toPage(
      rest,
      limit,
      (row) => row.position,
      (row) => row.streamId,
    );
    const items: Use[] = [];
    for (const id of page.items) {
      const events = await this.log.read<StreamEvent>(id).catch((error: unknown) => {
        if (error instanceof Erased) return [];
        throw error;
      });
      const use = toUse(events, ref, reader);
      if (use) items.push(use);
    }
    const found = await this.withdrawals.of(ref);
    const withdrawal = found && {
      reason: found.reason,
      by: found.by,
      at: found.at,
      successor: found.successor?.title ?? null,
    };
    return {
      items,
      nextCursor: page.nextCursor,
      hidden: page.items.length - items.length,
      withdrawal,
    };
  }
}

function toUse(
  events: readonly Recorded<StreamEvent>[],
  ref: string,
  reader: Principal,
): Use | null {
  const task = foldTask(events);
  if (task.version === 0 || rolesOn(task.signoff, reader).length === 0) return null;
  const { id: taskId, title, brief, status } = summaryOf(events);
  const ids = sourcesUnder(task, ref).map(({ content }) => content.id);
  return {
    taskId,
    title: title ?? cutTo(brief, 200),
    status,
    owner: task.signoff.owner,
    published: mayBePublished(task),
    holds: ids.length > 0 ? 'source' : 'copy',
    sections: relianceOn(task, ids),
    correction: task.flags?.correction ?? null,
  };
}
