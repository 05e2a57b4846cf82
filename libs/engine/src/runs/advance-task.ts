import { Inject, Logger } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { messageOf, Refusal } from '#errors';
import { EventLog, type Recorded } from '#event-log';
import { ModelClient } from '#models';
import { BUDGET, dueDeliveries, StaleInput, statusEvent } from '#tasks';
import type { Failure, TaskEvent } from '#tasks';
import { OutsideTools, References, Toolbox } from '#tools';
import { Confidentiality } from '../confidentiality.js';
import { CHANNELS, type Channel } from '../delivery/channel.js';
import { deliver } from '../delivery/deliver.js';
import { LastChecks } from '../last-checks.js';
import { Pins } from '../pins.js';
import { Pipelines } from '../pipelines.js';
import { BudgetReached } from '../steps/budget.js';
import { TaskFailure } from '../task-failure.js';
import { Claim, type Shutdown } from './claim.js';
import { Run } from './run.js';
import { Runs } from './runs.js';

/** Takes a task as far as it can go without a person: to a gate, a failure or its end. */
export class AdvanceTask extends Command<void> {
  constructor(
    readonly taskId: string,
    readonly shutdown: Shutdown,
    /**
     * The stream as the caller remembers it. The run gives way to any claim that is not in it, so
     * only a caller that will come back to the task may spare the read.
     */
    readonly guess: readonly Recorded[] = [],
  ) {
    super();
  }
}

/** Each start-over needs someone else's change, so this many in a row is a bug in a pipeline. */
const MAX_START_OVERS = 100;

@CommandHandler(AdvanceTask)
export class AdvanceTaskHandler implements ICommandHandler<AdvanceTask> {
  private readonly logger = new Logger('AdvanceTask');

  constructor(
    private readonly log: EventLog,
    private readonly pipelines: Pipelines,
    private readonly pins: Pins,
    private readonly models: ModelClient,
    private readonly tools: Toolbox,
    private readonly outside: OutsideTools,
    private readonly references: References,
    private readonly confidentiality: Confidentiality,
    private readonly lastChecks: LastChecks,
    private readonly runs: Runs,
    @Inject(CHANNELS) private readonly channels: readonly Channel[],
  ) {}

  async execute({ taskId, shutdown, guess }: AdvanceTask): Promise<void> {
    const claim = new Claim(this.log, taskId, shutdown);
    this.runs.begin();
    try {
      await claim.take(guess);
      for (let startOvers = 0; ; startOvers++) {
        const trouble = await claim.attempt(() => this.advance(claim));
        if (!trouble) return;
        // The log being out of reach is no fault of the task's. The queue comes back to it.
        if (isOutage(trouble.reason)) throw trouble.reason;
        if (!claim.held) return;
        if (!(trouble.reason instanceof StaleInput) || startOvers === MAX_START_OVERS) {
          return await this.fail(claim, trouble.reason);
        }
      }
    } finally {
      claim.release();
      this.runs.end(taskId);
    }
  }

  private async advance(claim: Claim): Promise<void> {
    const { task } = claim;
    if (!claim.held || task.pin === null) return;
    if (dueDeliveries(task)) {
      await this.lastChecks.run(claim.taskId, task);
      return deliver(claim, this.channels);
    }
    const { models, tools, outside, references, confidentiality, channels } = this;
    const services = { models, tools, outside, references, confidentiality, channels };
    const run = new Run(claim, await this.pins.read(claim.taskId, task.pin), services);
    try {
      await this.pipelines.of(task.target).advance(run);
    } catch (reason) {
      if (!(reason instanceof BudgetReached)) throw reason;
      const note = `${reason.message} Approve to raise the budget, or reject to stop the task.`;
      run.openGate({ kind: BUDGET, title: 'The token budget is used up', note, covers: [] });
    }
  }

  private async fail(claim: Claim, reason: unknown): Promise<void> {
    const expected = reason instanceof TaskFailure;
    if (!expected) this.logger.error(reason, { taskId: claim.taskId });
    const failure: Failure = {
      code: expected ? reason.code : 'internal',
      message: messageOf(reason),
      stage: claim.task.stage,
    };
    const events: TaskEvent[] = [{ type: 'system/error', data: failure }, statusEvent('failed')];
    const trouble = await claim.attempt(() => claim.record(() => events));
    if (trouble && isOutage(trouble.reason)) throw trouble.reason;
  }
}

function isOutage(reason: unknown): boolean {
  return reason instanceof Refusal && ['unavailable', 'untrusted_log'].includes(reason.kind);
}
