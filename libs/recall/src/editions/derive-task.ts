import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { z } from 'zod';
import type { Principal } from '#access';
import { Pins, Pipelines } from '#engine';
import { Refusal } from '#errors';
import { CreateTask, NewTask, TaskScopes, TaskStreams, type Receipt } from '#task-api';
import { foldTask } from '#tasks';
import { assertWriting, DerivedFields, originalOf, planDerivation } from '#writing';
import { Editions } from './editions.js';

const { brief, target, start, tokenBudget, confidential } = NewTask.shape;

export const Derivation = DerivedFields.extend({
  target: target.describe("By default, the original's."),
  brief: brief.optional().describe("By default, the original's."),
  start,
  tokenBudget,
  confidential,
}).meta({ id: 'Derivation' });
export type Derivation = z.infer<typeof Derivation>;

/** Makes a linked task in another language or target, from a published article's evidence. */
export class DeriveTask extends Command<Receipt> {
  constructor(
    readonly taskId: string,
    readonly request: Derivation,
    readonly caller: Principal,
  ) {
    super();
  }
}

@CommandHandler(DeriveTask)
export class DeriveTaskHandler implements ICommandHandler<DeriveTask> {
  constructor(
    private readonly streams: TaskStreams,
    private readonly editions: Editions,
    private readonly pipelines: Pipelines,
    private readonly pins: Pins,
    private readonly scopes: TaskScopes,
    private readonly commands: CommandBus,
  ) {}

  async execute({ taskId, request, caller }: DeriveTask): Promise<Receipt> {
    const task = foldTask(await this.streams.read(taskId));
    if (task.status !== 'done') {
      throw new Refusal(
        'conflict',
        `Only a published article is derived from. This task is ${task.status}.`,
      );
    }
    assertWriting(this.pipelines.of(task.target));
    if (task.flags?.correction?.published) {
      throw new Refusal(
        'conflict',
        `It has been corrected. Derive from the task ${task.flags.correction.taskId}.`,
      );
    }
    const {
      brief: asked = task.brief,
      target: named = task.target,
      start: starts,
      tokenBudget: cap,
      confidential: marked,
      ...given
    } = request;
    const own = (await this.editions.familyOf(taskId)).find(({ id }) => id === taskId);
    const { edition = taskId, family = taskId } = own ?? {};
    const { options, inputs } = planDerivation(task, {
      brief: asked,
      given,
      pipeline: await this.pipelines.for(named),
      original: originalOf(task, { taskId, edition, family }),
      translates: this.pins.present([]).endpoint !== null,
    });
    const lineage = [taskId, ...(task.forkedFrom?.lineage ?? [])];
    const descent = {
      forkedFrom: { taskId, seq: task.version, lineage },
      bounds: await this.scopes.forFork(task, { confidential: marked }, caller),
      inputs,
    };
    const created = { ...options, brief: asked, target: named, start: starts, tokenBudget: cap };
    return this.commands.execute(new CreateTask(created, caller, descent));
  }
}
