import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Pins, Pipelines } from '#engine';
import type { Caller } from '#event-log';
import { TaskStreams, type Receipt } from '../task-streams.js';

export class StartTask extends Command<Receipt> {
  constructor(
    readonly taskId: string,
    readonly caller: Caller,
  ) {
    super();
  }
}

@CommandHandler(StartTask)
export class StartTaskHandler implements ICommandHandler<StartTask> {
  constructor(
    private readonly streams: TaskStreams,
    private readonly pipelines: Pipelines,
    private readonly pins: Pins,
  ) {}

  async execute({ taskId, caller }: StartTask): Promise<Receipt> {
    const pin = await this.pins.current(this.pipelines.for(await this.streams.targetOf(taskId)));
    return this.streams.handle(taskId, { type: 'StartTask', data: { pin } }, caller);
  }
}
