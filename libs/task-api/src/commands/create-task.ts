import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import type { Principal } from '#access';
import { Backlog, Pins, Pipelines, termsOf } from '#engine';
import { boundedText } from '#rest';
import { newTaskId, type Input, type Task, type TaskCommand } from '#tasks';
import { scopeFields } from '../scope/reference-scope.js';
import { TaskScopes } from '../scope/task-scopes.js';
import { ApprovalRules } from '../signoff/approval-rules.js';
import { TaskStreams, type Receipt } from '../task-streams.js';
import { TokenBudget } from '../views/usage.js';
import { targetFor } from './choose-target.js';

/** The other fields belong to the target's pipeline, which refuses any that it does not know. */
export const NewTask = z
  .looseObject({
    brief: boundedText(20_000),
    target: z
      .string()
      .max(100)
      .optional()
      .describe('Without one, the supervisor chooses by the brief.'),
    start: z.boolean().optional().describe('The task starts unless this is false.'),
    tokenBudget: TokenBudget.optional().describe(
      'The most tokens that its calls may take. By default, the target’s or TASK_TOKEN_BUDGET.',
    ),
    ...scopeFields,
  })
  .meta({ id: 'NewTask' });
export type NewTask = z.infer<typeof NewTask>;

/** What a task takes over from another, in place of sources and a scope of its own. */
export interface Descent {
  readonly forkedFrom: NonNullable<Task['forkedFrom']>;
  readonly bounds: Pick<Task, 'scope' | 'confidential'>;
  readonly inputs: readonly Input[];
}

export class CreateTask extends Command<Receipt> {
  constructor(
    readonly request: NewTask,
    readonly caller: Principal,
    readonly descent?: Descent,
  ) {
    super();
  }
}

@CommandHandler(CreateTask)
export class CreateTaskHandler implements ICommandHandler<CreateTask> {
  constructor(
    private readonly streams: TaskStreams,
    private readonly pipelines: Pipelines,
    private readonly pins: Pins,
    private readonly rules: ApprovalRules,
    private readonly scopes: TaskScopes,
    private readonly backlog: Backlog,
  ) {}

  async execute(command: CreateTask): Promise<Receipt> {
    const { request, caller, descent } = command;
    const sent = descent ? [descent.forkedFrom.taskId, request] : request;
    const [id, creation] = [newTaskId(caller), await this.prepare(command)];
    if (request.start !== false) await this.backlog.admit(() => this.streams.exists(id));
    return this.streams.handle(id, creation, caller, sent);
  }

  /** Makes every check. With `start: false` it writes nothing, so a preview can call it. */
  async prepare({ request, caller, descent }: CreateTask): Promise<TaskCommand> {
    const { brief, target: _named, start = true, tokenBudget: cap, ...rest } = request;
    const { referenceScope, confidential, ...fields } = rest;
    const { pipeline, reason } = targetFor(await this.pipelines.all(), request);
    const terms = termsOf(pipeline);
    const tokenBudget = cap ?? terms.tokenBudget ?? this.pins.tokenBudget;
    const intake = pipeline.intake(fields);
    const asked = { referenceScope, confidential, terms };
    const bounds = await (descent
      ? this.scopes.under(terms, descent.bounds, caller)
      : this.scopes.forNew(asked, intake.hasSources ?? intake.inputs.length > 0, caller));
    // One that could never start is refused now, and not once its sources are all in.
    if (!start) this.pins.presentFor(pipeline, bounds.confidential);
    const pin = start ? await this.pins.current(pipeline, bounds.confidential) : null;
    const { rule } = await this.rules.of(pipeline);
    const data = {
      brief,
      target: pipeline.target,
      targetReason: reason,
      options: intake.options,
      inputs: descent?.inputs ?? intake.inputs,
      forkedFrom: descent?.forkedFrom,
      scope: bounds.scope,
      confidential: bounds.confidential,
      tokenBudget,
      author: caller.actor,
      pin,
      rule,
    };
    return { type: 'CreateTask', data };
  }
}
