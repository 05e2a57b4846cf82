import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { and, eq, gt } from 'drizzle-orm';
import { Projections } from '#projections';
import { toPage, type Page, type Paging } from '#rest';
import { TaskStreams } from '../task-streams.js';
import { timelineProjection, type TimelineEntry } from '../views/timeline.js';

export class GetTimeline extends Query<Page<TimelineEntry>> {
  constructor(
    readonly taskId: string,
    readonly paging: Paging,
  ) {
    super();
  }
}

@QueryHandler(GetTimeline)
export class GetTimelineHandler implements IQueryHandler<GetTimeline> {
  constructor(
    private readonly streams: TaskStreams,
    private readonly projections: Projections,
  ) {}

  async execute({ taskId, paging }: GetTimeline): Promise<Page<TimelineEntry>> {
    const { cursor = 0, limit } = paging;
    await this.streams.read(taskId);
    const rows = await this.projections.read(timelineProjection, (queries, timeline) =>
      queries
        .select()
        .from(timeline)
        .where(and(eq(timeline.taskId, taskId), gt(timeline.seq, cursor)))
        .orderBy(timeline.seq)
        .limit(limit + 1),
    );
    return toPage(
      rows,
      limit,
      (row) => row.seq,
      ({ seq, ts, stage, agent, message }) => ({ seq, ts, stage, agent, message }),
    );
  }
}
