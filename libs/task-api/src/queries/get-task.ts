import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Pipelines } from '#engine';
import { Refusal } from '#errors';
import { foldTask, noSuchTask } from '#tasks';
import { TaskStreams } from '../task-streams.js';
import { summarise, TaskSummary } from '../views/summary.js';

/** The task's pipeline adds its own fields. */
export const TaskView = TaskSummary.extend({}).meta({ id: 'Task' });
export type TaskView = TaskSummary & Record<string, unknown>;

/** Folds the stream, so it never waits for a projection. `at` is a `seq`. */
export class GetTask extends Query<TaskView> {
  constructor(
    readonly taskId: string,
    readonly at?: number,
  ) {
    super();
  }
}

@QueryHandler(GetTask)
export class GetTaskHandler implements IQueryHandler<GetTask> {
  constructor(
    private readonly streams: TaskStreams,
    private readonly pipelines: Pipelines,
  ) {}

  async execute({ taskId, at }: GetTask): Promise<TaskView> {
    const events = await this.streams.read(taskId, at);
    if (at !== undefined && at > events.length) {
      throw new Refusal('invalid', `at: the task has only ${events.length} events`);
    }
    const summary = events.reduce(summarise, null);
    if (!summary) throw noSuchTask();
    const pipeline = this.pipelines.for(summary.target);
    return { ...summary, ...pipeline.view(foldTask(events), summary.extractive) };
  }
}
