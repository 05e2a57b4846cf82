import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { Confidentiality, Pipelines } from '#engine';
import { Comment, foldTask, Scope } from '#tasks';
import { upTo, type Point } from '../replay/point.js';
import { TaskStreams } from '../task-streams.js';
import { summaryOf, TaskSummary } from '../views/summary.js';

/** The task's pipeline adds its own fields. */
export const TaskView = TaskSummary.extend({
  targetReason: z.string().nullable().describe('Why the supervisor chose it, if nobody named it.'),
  started: z.boolean(),
  stage: z.string().nullable().describe('The one that is under way.'),
  comments: z.array(Comment),
  referenceScope: z.object(Scope.shape).nullable().describe('Null if it reads only its sources.'),
}).meta({ id: 'Task' });
export type TaskView = TaskSummary & Record<string, unknown>;

/** Folds the stream, so it never waits for a projection. */
export class GetTask extends Query<TaskView> {
  constructor(
    readonly taskId: string,
    readonly at?: Point,
  ) {
    super();
  }
}

@QueryHandler(GetTask)
export class GetTaskHandler implements IQueryHandler<GetTask> {
  constructor(
    private readonly streams: TaskStreams,
    private readonly pipelines: Pipelines,
    private readonly confidentiality: Confidentiality,
  ) {}

  async execute({ taskId, at }: GetTask): Promise<TaskView> {
    const events = upTo(await this.streams.read(taskId), at);
    const summary = summaryOf(events);
    const pipeline = this.pipelines.of(summary.target);
    const task = foldTask(events);
    const { pin, stage, comments } = task;
    // A base's new mark reaches the task's stream only with its next step.
    const reason =
      at === undefined ? await this.confidentiality.reasonFor(task) : task.confidential;
    return {
      ...summary,
      confidential: reason !== null,
      targetReason: task.targetReason ?? null,
      started: pin !== null,
      stage,
      comments,
      referenceScope: task.scope,
      ...this.pipelines.blankView,
      ...pipeline.view(task, summary.extractive),
    };
  }
}
