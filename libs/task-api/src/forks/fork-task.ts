import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Principal } from '#access';
import { Backlog, copyCalls, OWN_PIN, Pins, Pipelines, recastRoles, termsOf } from '#engine';
import type { ForkPlan } from '#engine';
import { parseOrRefuse, Refusal } from '#errors';
import type { Command as Decided, Decider } from '#event-log';
import { evolveTask, foldTask, forkEvents, initialTask, newTaskId, type Task } from '#tasks';
import { boundEvents, inheritAuthors, initialSignoff, pinRule } from '#tasks';
import { AsOf } from '../replay/point.js';
import { TaskScopes } from '../scope/task-scopes.js';
import { ApprovalRules } from '../signoff/approval-rules.js';
import { TaskStreams, type Receipt, type StreamEvent } from '../task-streams.js';
import { ForkPins } from './fork-pins.js';
import { forkPoint, pinAt } from './fork-point.js';
import type { ForkRequest } from './fork-request.js';

export class ForkTask extends Command<Receipt> {
  constructor(
    readonly taskId: string,
    readonly request: ForkRequest,
    readonly caller: Principal,
    /** It has to be possible whatever has become of the target, and to change no more than it must. */
    readonly isCorrection = false,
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
    private readonly scopes: TaskScopes,
    private readonly forkPins: ForkPins,
    private readonly backlog: Backlog,
  ) {}

  async execute(command: ForkTask): Promise<Receipt> {
    const { taskId, request, caller } = command;
    const id = newTaskId(caller);
    // A repeat gets its first answer, whatever has become of the original since.
    const events = (await this.streams.exists(id)) ? [] : await this.firstEvents(command);
    const fork = { type: 'ForkTask', data: { events } } as const;
    return this.streams.handleWith(forkDecider, id, fork, caller, [taskId, request]);
  }

  private async firstEvents(command: ForkTask): Promise<StreamEvent[]> {
    const { taskId, request, caller, isCorrection } = command;
    const { at, model: _model, prompts: _prompts, repin: _repin, ...unpinned } = request;
    const { keep = isCorrection, start = true, tokenBudget, ...rest } = unpinned;
    const all = await this.streams.read(taskId);
    const events = forkPoint(all, parseOrRefuse(AsOf, { at }).at);
    const [original, now] = [foldTask(events), foldTask(all)];
    const { brief = original.brief, confidential: _marked, ...fields } = rest;
    const { target } = original;
    const code = this.pipelines.of(target);
    if (!code.forking) throw new Refusal('conflict', `A task for ${target} cannot be forked.`);
    const defined = await this.pipelines.find(target);
    if (
      !(defined && termsOf(defined).offered) &&
      !isCorrection &&
      !caller.roles.includes('admin')
    ) {
      throw new Refusal(
        'forbidden',
        `${target} is no longer offered. Only an administrator can fork its tasks.`,
      );
    }
    const kept = await this.scopes.forFork(now, rest, caller);
    const [pinned, terms] = [pinAt(original, all), termsOf(defined ?? {})];
    const attached = request.repin || pinned === undefined ? terms.attached : terms.binding;
    const { scope, confidential } = await this.scopes.under({ attached }, kept, caller);
    const { before, pin } = await this.forkPins.for(command, {
      pinned,
      target,
      defined,
      confidential,
    });
    const recast = recastRoles(before, pin, code.agents);
    const roles = new Set(keep ? [] : recast);
    const plan = code.forking.plan(original, { brief, fields, roles, scenario: pin.scenario });

    if (start) await this.backlog.admit();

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
    const own = [
      { type: 'config/pinned', data: pin } as const,
      ...boundEvents(scope, confidential),
      // It holds what its original took from others.
      ...events.flatMap(({ type, data }): StreamEvent[] =>
        type === 'task/copied' ? [{ type, data }] : [],
      ),
    ];
    const first = forkEvents<StreamEvent>(events, [...own, ...calls], {
      ...plan,
      created,
      summary: `Forked from ${taskId} at event ${seq}. Changed: ${changed.join('; ') || 'nothing'}`,
      author: caller.actor,
      pin: OWN_PIN,
      start,
    });
    // Not the original's rule, or forking an old task would be a way round a stricter one.
    const { rule } = defined ? await this.rules.of(defined) : now.signoff;
    return [
      ...first,
      ...pinRule(initialSignoff(), rule),
      ...inheritAuthors(now.signoff, caller.actor),
    ];
  }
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
