import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import type { Caller } from '#event-log';
import { boundedText } from '#rest';
import { TaskStreams, type Receipt } from '#task-api';

export const Skipping = z
  .strictObject({ channel: boundedText(100), reason: boundedText(2000) })
  .meta({ id: 'Skipping' });
export type Skipping = z.infer<typeof Skipping>;

/** Lets a task end without one channel. If it has no other, it ends as blocked. */
export class SkipDelivery extends Command<Receipt> {
  constructor(
    readonly taskId: string,
    readonly request: Skipping,
    readonly caller: Caller,
  ) {
    super();
  }
}

@CommandHandler(SkipDelivery)
export class SkipDeliveryHandler implements ICommandHandler<SkipDelivery> {
  constructor(private readonly streams: TaskStreams) {}

  execute({ taskId, request, caller }: SkipDelivery): Promise<Receipt> {
    return this.streams.handle(taskId, { type: 'SkipDelivery', data: request }, caller, request);
  }
}
