import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { numeral, pagingShape, toPage, type Page } from '#rest';
import { TaskStreams } from '#task-api';
import { foldTask } from '#tasks';
import type { Outline } from '../slots.js';
import { RevisedKey } from './requests.js';
import { compareRevisions, pieces, type Comparison } from './revisions.js';

export const RevisionItem = z
  .object({
    seq: z.int(),
    ts: z.string(),
    key: z.string(),
    revision: z.int(),
    author: z.string(),
    step: z.string().nullable(),
    markdown: z.string(),
  })
  .meta({ id: 'Revision' });
export type RevisionItem = z.infer<typeof RevisionItem>;

export const RevisionFilter = z.strictObject({ ...pagingShape(100), key: RevisedKey.optional() });
export type RevisionFilter = z.infer<typeof RevisionFilter>;

const revision = numeral(1, Number.MAX_SAFE_INTEGER);
export const RevisionPair = z.strictObject({ key: RevisedKey, from: revision, to: revision });
export type RevisionPair = z.infer<typeof RevisionPair>;

/** Of the outline and the sections, oldest first. */
export class ListRevisions extends Query<Page<RevisionItem>> {
  constructor(
    readonly taskId: string,
    readonly filter: RevisionFilter,
  ) {
    super();
  }
}

@QueryHandler(ListRevisions)
export class ListRevisionsHandler implements IQueryHandler<ListRevisions> {
  constructor(private readonly streams: TaskStreams) {}

  async execute({ taskId, filter }: ListRevisions): Promise<Page<RevisionItem>> {
    const saved = (await this.streams.read(taskId))
      .slice(filter.cursor)
      .filter((event) => event.type === 'artifact/saved')
      .filter(({ data: { key } }) =>
        filter.key ? key === filter.key : RevisedKey.safeParse(key).success,
      );
    return toPage(
      saved,
      filter.limit,
      ({ seq }) => seq,
      ({ seq, ts, data: { key, revision, author, step = null, content } }) => {
        const markdown =
          typeof content === 'string' ? content : pieces(content as Outline).join('\n');
        return { seq, ts, key, revision, author, step, markdown };
      },
    );
  }
}

export class CompareRevisions extends Query<Comparison> {
  constructor(
    readonly taskId: string,
    readonly pair: RevisionPair,
  ) {
    super();
  }
}

@QueryHandler(CompareRevisions)
export class CompareRevisionsHandler implements IQueryHandler<CompareRevisions> {
  constructor(private readonly streams: TaskStreams) {}

  async execute({ taskId, pair: { key, from, to } }: CompareRevisions): Promise<Comparison> {
    return compareRevisions(foldTask(await this.streams.read(taskId)), key, from, to);
  }
}
