import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Pipelines } from '#engine';
import type { Caller } from '#event-log';
import { TaskStreams, type Receipt } from '#task-api';
import { assertWriting } from '../assert-writing.js';
import { editDecider, type EditCommand, type Edits } from './decider.js';

export class EditArticle<Name extends keyof Edits = keyof Edits> extends Command<Receipt> {
  constructor(
    readonly taskId: string,
    readonly name: Name,
    readonly request: Edits[Name],
    readonly caller: Caller,
    /** What a repeat is recognised by, where the request holds more than the caller sent. */
    readonly sent: unknown = request,
  ) {
    super();
  }
}

@CommandHandler(EditArticle)
export class EditArticleHandler implements ICommandHandler<EditArticle> {
  constructor(
    private readonly streams: TaskStreams,
    private readonly pipelines: Pipelines,
  ) {}

  async execute({ taskId, name, request, caller, sent }: EditArticle): Promise<Receipt> {
    assertWriting(this.pipelines.of(await this.streams.targetOf(taskId)));
    const command = { type: name, data: { request, by: caller.actor } } as EditCommand;
    return this.streams.handleWith(editDecider, taskId, command, caller, sent);
  }
}
