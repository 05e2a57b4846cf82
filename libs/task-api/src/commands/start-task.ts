import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Principal } from '#access';
import { Backlog, Pins, Pipelines, termsOf } from '#engine';
import { foldTask, type Task, type TaskCommand } from '#tasks';
import { TaskScopes } from '../scope/task-scopes.js';
import { ApprovalRules } from '../signoff/approval-rules.js';
import { TaskStreams, type Receipt } from '../task-streams.js';

type Start = Extract<TaskCommand, { type: 'StartTask' }>['data'];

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
    private readonly rules: ApprovalRules,
    private readonly backlog: Backlog,
  ) {}

  async execute({ taskId, caller }: StartTask): Promise<Receipt> {
    const task = foldTask(await this.streams.read(taskId));
    if (task.pin === null) await this.backlog.admit();
    const data = await (task.inherited
      ? this.forFork(task, task.inherited.pin, caller)
      : this.forNew(task, caller));
    return this.streams.handle(taskId, { type: 'StartTask', data }, caller);
  }

  private async forNew(task: Task, caller: Principal): Promise<Start> {
    const pipeline = await this.pipelines.for(task.target);
    const { confidential, added } = await this.scopes.under(termsOf(pipeline), task, caller);
    const pin = await this.pins.current(pipeline, confidential);
    return { pin, rule: (await this.rules.of(pipeline)).rule, ...added };
  }

  /** It has its pin already, and outlives its target. */
  private async forFork(task: Task, pin: string, caller: Principal): Promise<Start> {
    await this.scopes.checkReader(task, caller);
    const pipeline = await this.pipelines.find(task.target);
    return { pin, rule: (pipeline ? await this.rules.of(pipeline) : task.signoff).rule };
  }
}
