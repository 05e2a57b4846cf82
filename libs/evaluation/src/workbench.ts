import type { INestApplicationContext } from '@nestjs/common';
import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import { TaskRunner } from '#engine';
import type { Principal } from '#access';
import { CreateTask, GetTask, LiveEvents, modelCalls, TaskStreams } from '#task-api';
import type { Receipt } from '#task-api';
import { isAtRest } from '#tasks';
import type { Brief } from './briefs.js';
import type { Trial } from './result.js';

export const EVALUATOR: Principal = { actor: 'eval', roles: ['admin'] };

/** Runs briefs through the command bus of an open platform. It answers no gate. */
export class Workbench {
  constructor(private readonly context: INestApplicationContext) {}

  /** Runs tasks for as long as `work` lasts. */
  static async on<T>(
    context: INestApplicationContext,
    concurrency: number,
    work: (bench: Workbench) => Promise<T>,
  ): Promise<T> {
    const queue = context.get(TaskRunner).runAll(concurrency);
    try {
      return await work(new Workbench(context));
    } finally {
      await queue.stop(0);
    }
  }

  run(brief: Brief): Promise<Trial> {
    const request = { ...brief.request, confirmOutline: false, start: true };
    return this.follow(brief, new CreateTask(request, EVALUATOR));
  }

  /** Sends a command that sets the brief's task going, and waits until it is at rest. */
  async follow(brief: Brief, command: Command<Receipt>): Promise<Trial> {
    const began = performance.now();
    const { id, version } = await this.context.get(CommandBus).execute(command);
    for await (const { type, data } of this.context.get(LiveEvents).follow(id, version)) {
      if (type === 'task/status' && isAtRest(data.status)) break;
    }
    const seconds = Math.round(performance.now() - began) / 1000;
    const task = (await this.context.get(QueryBus).execute(new GetTask(id))) as Trial['task'];
    const events = await this.context.get(TaskStreams).read(id);
    const rewrites = events.filter(
      ({ type, data }) => type === 'stage/start' && data.stage === 'rewrite',
    );
    return { brief, task, calls: modelCalls(events), rounds: rewrites.length, seconds };
  }
}
