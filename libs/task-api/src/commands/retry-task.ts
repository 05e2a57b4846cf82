import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import type { Principal } from '#access';
import { Backlog, Pins, Pipelines, termsOf } from '#engine';
import { boundedText } from '#rest';
import { foldTask, type Task } from '#tasks';
import { TaskScopes } from '../scope/task-scopes.js';
import { TaskStreams, type Receipt } from '../task-streams.js';

export const RetryRequest = z
  .strictObject({
    repin: z.boolean().optional().describe('Go on under the present prompts and model settings.'),
    channel: boundedText(100).optional().describe('Try this failed channel, and no other.'),
  })
  .default({});
export type RetryRequest = z.infer<typeof RetryRequest>;

export class RetryTask extends Command<Receipt> {
  constructor(
    readonly taskId: string,
    readonly request: RetryRequest,
    readonly caller: Principal,
  ) {
    super();
  }
}

@CommandHandler(RetryTask)
export class RetryTaskHandler implements ICommandHandler<RetryTask> {
  constructor(
    private readonly streams: TaskStreams,
    private readonly pipelines: Pipelines,
    private readonly pins: Pins,
    private readonly scopes: TaskScopes,
    private readonly backlog: Backlog,
  ) {}

  async execute({ taskId, request, caller }: RetryTask): Promise<Receipt> {
    const task = foldTask(await this.streams.read(taskId));
    await this.scopes.checkReader(task, caller);
    if (task.status === 'failed') await this.backlog.admit();
    const pinned = request.repin ? await this.pinAnew(task, caller) : { pin: null };
    const data = { ...pinned, channel: request.channel };
    return this.streams.handle(taskId, { type: 'RetryTask', data }, caller, request);
  }

  private async pinAnew(task: Task, caller: Principal): Promise<{ pin: string }> {
    const pipeline = await this.pipelines.for(task.target);
    const { confidential, added } = await this.scopes.under(termsOf(pipeline), task, caller);
    return { pin: await this.pins.current(pipeline, confidential), ...added };
  }
}
