import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import type { Principal } from '#access';
import { Confidentiality, Pins, Pipelines } from '#engine';
import { foldTask } from '#tasks';
import { TaskScopes } from '../scope/task-scopes.js';
import { TaskStreams, type Receipt } from '../task-streams.js';

export const RetryRequest = z
  .strictObject({
    repin: z.boolean().optional().describe('Go on under the present prompts and model settings.'),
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
    private readonly confidentiality: Confidentiality,
  ) {}

  async execute({ taskId, request, caller }: RetryTask): Promise<Receipt> {
    const task = foldTask(await this.streams.read(taskId));
    await this.scopes.checkReader(task, caller);
    const pipeline = this.pipelines.for(task.target);
    const confidential = await this.confidentiality.reasonFor(task);
    const pin = request.repin ? await this.pins.current(pipeline, confidential) : null;
    return this.streams.handle(taskId, { type: 'RetryTask', data: { pin } }, caller, request);
  }
}
