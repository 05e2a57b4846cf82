import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '#event-log';
import { TaskStreams, type Receipt } from '../task-streams.js';

export class CancelTask extends Command<Receipt> {
  constructor(
    readonly taskId: string,
    readonly caller: Caller,
  ) {
    super();
  }
}

@CommandHandler(CancelTask)
export class CancelTaskHandler implements ICommandHandler<CancelTask> {
  constructor(private readonly streams: TaskStreams) {}

  execute({ taskId, caller }: CancelTask): Promise<Receipt> {
    return this.streams.handle(taskId, { type: 'CancelTask', data: {} }, caller);
  }
}
