import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { copyCalls, OWN_PIN, Pins, Pipelines, recastRoles, varyPin } from '#engine';
import type { ForkPlan } from '#engine';
import { parseOrRefuse, Refusal } from '#errors';
import type { Caller, Command as Decided, Decider } from '#event-log';
import { evolveTask, foldTask, forkEvents, initialTask, newTaskId, type Task } from '#tasks';
import { initialSignoff, pinRule } from '#tasks';
import { AsOf } from '../replay/point.js';
import { ApprovalRules } from '../signoff/approval-rules.js';
import { TaskStreams, type Receipt, type StreamEvent } from '../task-streams.js';
import { forkPoint } from './fork-point.js';
import type { ForkRequest } from './fork-request.js';

export class ForkTask extends Command<Receipt> {
  constructor(
    readonly taskId: string,
    readonly request: ForkRequest,
    readonly caller: Caller,
  ) {
    super();
  }
}

const forkDecider: Decider<Task, Decided<'ForkTask', { events: StreamEvent[] }>, StreamEvent> = {
  decide({ data }, task) {
    if (task.version > 0) throw new Refusal('conflict', 'The task already exists.');
    return data.events;
  },
  evolve: evolveTask,
  initialState: initialTask,
};

@CommandHandler(ForkTask)
export class ForkTaskHandler implements ICommandHandler<ForkTask> {
  constructor(
    private readonly streams: TaskStreams,
    private readonly pipelines: Pipelines,
    private readonly pins: Pins,
    private readonly rules: ApprovalRules,
  ) {}

  async execute(command: ForkTask): Promise<Receipt> {
    const { taskId, request, caller } = command;
    const id = newTaskId(caller);
    // A repeat gets its first answer, whatever has become of the original since.
    const events = (await this.streams.exists(id))
      ? []
      : [...(await this.firstEvents(command)), ...(await this.presentRule(taskId))];
    const fork = { type: 'ForkTask', data: { events } } as const;
    return this.streams.handleWith(forkDecider, id, fork, caller, [taskId, request]);
  }

  /** Not the original's, or forking an old task would be a way round a stricter rule. */
  private async presentRule(taskId: string): Promise<StreamEvent[]> {
    const { rule } = await this.rules.of(await this.streams.targetOf(taskId));
    return pinRule(initialSignoff(), rule);
  }

  private async firstEvents({ taskId, request, caller }: ForkTask): Promise<StreamEvent[]> {
    const { at, model, prompts, repin, keep, start = true, tokenBudget, ...rest } = request;
    const all = await this.streams.read(taskId);
    const events = forkPoint(all, parseOrRefuse(AsOf, { at }).at);
    const original = foldTask(events);
    const { brief = original.brief, ...fields } = rest;
    const { target, agents, scenario, forking } = this.pipelines.for(original.target);
    if (!forking) throw new Refusal('conflict', `A task for ${target} cannot be forked.`);

    const present = this.pins.present(agents, scenario);
    // A point before the start has no pin yet, and takes the one that the original started under.
    const pinned = original.pin ?? original.inherited?.pin ?? firstPin(all);
    const before = pinned === undefined ? present : await this.pins.read(taskId, pinned);
    const pin = varyPin(repin ? present : before, present, { model, prompts });
    const recast = recastRoles(before, pin, agents);
    const roles = new Set(keep ? [] : recast);
    const plan = forking.plan(original, { brief, fields, roles, scenario: pin.scenario });

    const seq = events.length;
    const created = {
      brief,
      target,
      options: plan.options,
      // A budget that was raised at its gate is an approval, and stays with the original.
      tokenBudget: tokenBudget ?? foldTask(events.slice(0, 1)).tokenBudget ?? this.pins.tokenBudget,
      forkedFrom: { taskId, seq, lineage: [taskId, ...(original.forkedFrom?.lineage ?? [])] },
    };
    const changed = Object.entries(rest).flatMap(([name, value]) =>
      value === undefined ? [] : name,
    );
    if (recast.length > 0) changed.push(`the model or prompt of ${recast.join(', ')}`);
    const calls = copyCalls(events, standsUnder(plan, original));
    return forkEvents<StreamEvent>(events, [{ type: 'config/pinned', data: pin }, ...calls], {
      ...plan,
      created,
      summary: `Forked from ${taskId} at event ${seq}. Changed: ${changed.join('; ') || 'nothing'}`,
      author: caller.actor,
      pin: OWN_PIN,
      start,
    });
  }
}

function firstPin(events: readonly StreamEvent[]): string | undefined {
  return events.find((event) => event.type === 'task/started')?.data.pin;
}

/** Whether a call is behind work that the fork keeps. */
function standsUnder(
  { stages, outdated }: ForkPlan,
  original: Task,
): (call: { step: string; stage: string }) => boolean {
  const kept = [...original.artifacts].filter(([key]) => !outdated.some((one) => one.key === key));
  const steps = new Set(kept.flatMap(([, revisions]) => revisions.map(({ step }) => step)));
  return ({ step, stage }) => !stages.includes(stage) || steps.has(step);
}
