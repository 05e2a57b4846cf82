import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { Pins, Pipelines } from '#engine';
import type { Caller } from '#event-log';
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
  ) {}

  async execute({ taskId, request, caller }: RetryTask): Promise<Receipt> {
    const pipeline = this.pipelines.for(await this.streams.targetOf(taskId));
    const pin = request.repin ? await this.pins.current(pipeline) : null;
    return this.streams.handle(taskId, { type: 'RetryTask', data: { pin } }, caller, request);
  }
}
