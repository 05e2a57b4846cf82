import { afterEach, beforeEach } from '@jest/globals';
import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { CommandBus } from '@nestjs/cqrs';
import { Database, type Dialect } from '#database';
import { AdvanceTask, type Channel, type Pipeline } from '#engine';
import { EventLog, newOrigin, type Recorded } from '#event-log';
import { httpTransport } from '#models';
import { openPlatform } from '#platform';
import { fileChannel, manualChannel } from '#publishing';
import { Approve, CreateTask } from '#task-api';
import { foldTask, latest, saveArtifact, type Action, type Slot, type Task } from '#tasks';
import type { Replacements } from '#tools';
import { eventually } from './eventually.js';
import { smallPipeline } from './small-pipeline.js';
import { World } from './world.js';

export const PERSON = { actor: 'mei', roles: ['admin'] } as const;

/** What a runner has in place of the stand-in's plain settings and the small pipeline. */
export interface Setup {
  readonly env?: Record<string, string>;
  readonly pipeline?: Pipeline | undefined;
  readonly tools?: Replacements;
}

/** The engine and the small pipeline inside the test's process. No queue runs its tasks. */
export class Runner {
  private constructor(
    readonly app: INestApplicationContext,
    readonly commands: CommandBus,
    readonly log: EventLog,
    readonly database: Database,
    readonly close: () => Promise<void>,
  ) {}

  static async open(
    { store, model }: World,
    channel?: Channel,
    setup: Setup = {},
  ): Promise<Runner> {
    const settings = store.settings({
      ...model.settings,
      LLM_OUTAGE_MINUTES: '0',
      LOG_LEVEL: 'error',
      ...setup.env,
    });
    const platform = await openPlatform(settings, {
      pipelines: [setup.pipeline ?? smallPipeline],
      tools: setup.tools,
      channels: [channel ?? fileChannel(store.dataDir), manualChannel],
      transport: httpTransport(settings, (text) => text),
    });
    const app = await NestFactory.createApplicationContext(platform.module);
    const close = (): Promise<void> => platform.close();
    return new Runner(app, app.get(CommandBus), app.get(EventLog), app.get(Database), close);
  }

  async create(fields: { laps?: number; tokenBudget?: number } = {}): Promise<string> {
    return (await this.commands.execute(new CreateTask({ brief: 'Tides', ...fields }, PERSON))).id;
  }

  /** Resolves to the task as the run left it. */
  async advance(id: string, guess?: Recorded[]): Promise<Task> {
    const { signal } = new AbortController();
    await this.commands.execute(new AdvanceTask(id, { draining: signal, aborting: signal }, guess));
    return this.task(id);
  }

  async answer(id: string, action: Action, tokenBudget?: number): Promise<void> {
    const approvalId = (await this.task(id)).gate?.approvalId ?? 'no gate is open';
    await this.commands.execute(new Approve(id, { approvalId, action, tokenBudget }, PERSON));
  }

  /** Revises an artifact as a person would, whatever a run is doing. */
  async edit(id: string, slot: Slot<string>, content: string): Promise<void> {
    const decide = (events: readonly Recorded[]): ReturnType<typeof saveArtifact>[] => {
      const task = foldTask(events);
      const { revision: replaces = 0, from = [] } = latest(task, slot) ?? {};
      return [saveArtifact(task, { slot, content, author: PERSON.actor, from, replaces })];
    };
    await this.log.appendUnderLock(id, decide, newOrigin(PERSON.actor));
  }

  events(id: string): Promise<Recorded[]> {
    return this.log.read(id);
  }

  async task(id: string): Promise<Task> {
    return foldTask(await this.events(id));
  }
}

export interface Runners {
  readonly world: World;
  /** Each has connections and caches of its own, as a separate process would. */
  open(channel?: Channel, setup?: Setup): Promise<Runner>;
  /** Begins a run, and waits until the model is sitting on the calls for both halves. */
  hold(begin: () => Promise<Task> | void): Promise<{ ended: Promise<Task | void> }>;
}

/** Call inside `describe`. Each test gets a store of its own. */
export function runners(dialect: Dialect): Runners {
  let world: World;
  const opened: Runner[] = [];
  beforeEach(async () => {
    world = await World.create(dialect);
  });
  afterEach(async () => {
    for (const runner of opened.splice(0)) await runner.close();
    await world.close();
  });
  return {
    get world() {
      return world;
    },
    async open(channel, setup) {
      const runner = await Runner.open(world, channel, setup);
      opened.push(runner);
      return runner;
    },
    async hold(begin) {
      const { model } = world;
      const earlier = model.received.length;
      model.script({ hold: true, times: 2, content: 'late' });
      const ended = Promise.resolve(begin());
      await eventually('both halves to be asked for', () => model.received.length >= earlier + 2);
      return { ended };
    },
  };
}
