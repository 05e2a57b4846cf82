import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { eq } from 'drizzle-orm';
import { Projections } from '#projections';
import { isTaskId } from '#tasks';
import { forksProjection, type Fork } from './forks-projection.js';

/** Every descendant, oldest first. The task's own stream is not read, so it may have been erased. */
export class ListForks extends Query<Fork[]> {
  constructor(readonly taskId: string) {
    super();
  }
}

@QueryHandler(ListForks)
export class ListForksHandler implements IQueryHandler<ListForks> {
  constructor(private readonly projections: Projections) {}

  async execute({ taskId }: ListForks): Promise<Fork[]> {
    if (!isTaskId(taskId)) return [];
    const rows = await this.projections.read(forksProjection, (queries, forks) =>
      queries.select().from(forks).where(eq(forks.ancestorId, taskId)).orderBy(forks.position),
    );
    return rows.map(({ fork }) => fork);
  }
}
