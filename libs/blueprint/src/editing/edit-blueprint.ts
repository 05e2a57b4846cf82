import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '#event-log';
import { TaskStreams, type Receipt } from '#task-api';
import { editDecider, type EditCommand, type Edits } from './decider.js';

export class EditBlueprint<Name extends keyof Edits = keyof Edits> extends Command<Receipt> {
  constructor(
    readonly taskId: string,
    readonly name: Name,
    readonly request: Edits[Name],
    readonly caller: Caller,
  ) {
    super();
  }
}

@CommandHandler(EditBlueprint)
export class EditBlueprintHandler implements ICommandHandler<EditBlueprint> {
  constructor(private readonly streams: TaskStreams) {}

  execute({ taskId, name, request, caller }: EditBlueprint): Promise<Receipt> {
    const command = { type: name, data: { request, by: caller.actor } } as EditCommand;
    return this.streams.handleWith(editDecider, taskId, command, caller, request);
  }
}
