import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Principal } from '#access';
import { Confidentiality, Pins, Pipelines } from '#engine';
import { foldTask } from '#tasks';
import { TaskScopes } from '../scope/task-scopes.js';
import { ApprovalRules } from '../signoff/approval-rules.js';
import { TaskStreams, type Receipt } from '../task-streams.js';

export class StartTask extends Command<Receipt> {
  constructor(
    readonly taskId: string,
    readonly caller: Principal,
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
    private readonly scopes: TaskScopes,
    private readonly confidentiality: Confidentiality,
    private readonly rules: ApprovalRules,
  ) {}

  async execute({ taskId, caller }: StartTask): Promise<Receipt> {
    const task = foldTask(await this.streams.read(taskId));
    await this.scopes.checkReader(task, caller);
    const confidential = await this.confidentiality.reasonFor(task);
    const pin = await this.pins.current(this.pipelines.for(task.target), confidential);
    const { rule } = await this.rules.of(task.target);
    return this.streams.handle(taskId, { type: 'StartTask', data: { pin, rule } }, caller);
  }
}
