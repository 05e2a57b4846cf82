import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { Confidentiality, Pins, Pipelines } from '#engine';
import type { Caller } from '#event-log';
import { foldTask } from '#tasks';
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
    readonly caller: Caller,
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
    private readonly confidentiality: Confidentiality,
  ) {}

  async execute({ taskId, request, caller }: RetryTask): Promise<Receipt> {
    const task = foldTask(await this.streams.read(taskId));
    const pipeline = this.pipelines.for(task.target);
    const confidential = await this.confidentiality.reasonFor(task);
    const pin = request.repin ? await this.pins.current(pipeline, confidential) : null;
    return this.streams.handle(taskId, { type: 'RetryTask', data: { pin } }, caller, request);
  }
}
