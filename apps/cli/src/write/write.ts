import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { INestApplicationContext } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { localPrincipal } from '#access';
import { BLUEPRINT, Blueprints, exportBlueprint, viewDesign } from '#blueprint';
import type { Settings } from '#config';
import { Refusal } from '#errors';
import { withPlatform } from '#platform';
import { Recaller } from '#recall';
import { CreateTask, GetTask, RetryTask, StartTask } from '#task-api';
import { SCHEDULED } from '#tasks';
import { publicationOf } from '../plan/lines.js';
import { tell } from '../terminal.js';
import { checkOutput } from './files.js';
import { followToRest, type ArticleTask } from './follow.js';
import { answerGate } from './gates.js';
import { Questions } from './questions.js';
import { readRequest, type WriteOptions } from './request.js';

type Position = Pick<ArticleTask, 'id' | 'version'>;

const EXIT_FAILED = 1;
const EXIT_WAITING = 2;

/** Failures that trying again cannot mend. */
const NEEDS_SOURCES = ['no_usable_source', 'too_few_cards'];

const caller = localPrincipal();

export async function write(
  settings: Settings,
  brief: string | undefined,
  options: WriteOptions,
): Promise<void> {
  const request = await readRequest(brief, options, settings);
  if (options.out !== undefined) await checkOutput(options.out, options.source ?? []);

  const { task, text } = await withPlatform(settings, async (context) => {
    const position = await (typeof request === 'string'
      ? resume(context, request, options)
      : context.get(CommandBus).execute(new CreateTask(request, caller)));
    tell(`Task ${position.id}`);
    if (typeof request !== 'string' && !settings.model.endpoint) {
      tell("No model is configured, so the extractive writer arranges the sources' own sentences.");
    }
    const last = await seeThrough(context, position, options);
    return { task: last, text: await approvedText(context, last) };
  });

  if (options.json) console.log(JSON.stringify(task));
  await conclude(task, text, settings, options);
}

async function resume(
  context: INestApplicationContext,
  id: string,
  { repin }: WriteOptions,
): Promise<Position> {
  const commands = context.get(CommandBus);
  // With no server running, nothing else takes a withdrawn source out of the task.
  await context.get(Recaller).settle();
  const task = await context.get(QueryBus).execute(new GetTask(id));
  if (task.status === 'failed') return commands.execute(new RetryTask(id, { repin }, caller));
  if (repin) {
    throw new Refusal('conflict', `--repin is for a failed task, and this one is ${task.status}.`);
  }
  if (task.status !== 'pending') return task;
  // A pending task may have been started already, which is just as good.
  return commands.execute(new StartTask(id, caller)).catch(ifConflict(task));
}

/** Follows the task and answers its gates, until it is over or a gate is left open. */
async function seeThrough(
  context: INestApplicationContext,
  from: Position,
  options: WriteOptions,
): Promise<ArticleTask> {
  const questions = new Questions();
  try {
    for (let task = await followToRest(context, from); ;) {
      const { id, version } = task;
      const publication = await publicationOf(context, id, version);
      const design =
        task.target === BLUEPRINT
          ? viewDesign((await context.get(Blueprints).read(id, version)).task)
          : null;
      const command = await answerGate(task, publication, questions, caller, options, design);
      if (!command) return task;
      const answered = await context.get(CommandBus).execute(command).catch(ifConflict(null));
      if (!answered) tell('Someone else answered first.');
      task = await followToRest(context, answered ?? { id, version });
    }
  } finally {
    questions.close();
  }
}

async function approvedText(
  context: INestApplicationContext,
  { id, target, status, article }: ArticleTask,
): Promise<string | Buffer> {
  if (target !== BLUEPRINT || status !== 'done') return article?.markdown ?? '';
  return exportBlueprint(id, (await context.get(Blueprints).read(id)).task, { format: 'json' })
    .bytes;
}

async function conclude(
  task: ArticleTask,
  text: string | Buffer,
  settings: Settings,
  { out }: WriteOptions,
): Promise<void> {
  const again = `imprimatur write --resume ${task.id}`;
  for (const { channel, location, draft } of task.published) {
    const place = channel === 'file' ? join(settings.dataDir, location) : `at ${location}`;
    const what = task.target === BLUEPRINT ? 'package' : 'article';
    tell(`The ${what} is ${draft ? 'a draft ' : ''}${place}`);
  }
  if (task.status === SCHEDULED) return tell('It is scheduled. A running server will publish it.');
  if (task.status === 'done') {
    if (out === undefined) return;
    await writeFile(out, text);
    return tell(`Saved as ${out}`);
  }
  const waiting = task.status === 'awaiting_approval';
  const goOn =
    waiting || (task.status === 'failed' && !NEEDS_SOURCES.includes(task.error?.code ?? ''));
  const ended = task.status === 'failed' ? 'has failed' : `is ${task.status}`;
  const state = waiting ? 'waits for a decision' : ended;
  const sent = task.published.length > 0 ? 'Not every channel has it' : 'Nothing was published';
  tell(`${sent}. The task ${state}.${goOn ? ` To go on: ${again}` : ''}`);
  process.exitCode = waiting ? EXIT_WAITING : EXIT_FAILED;
}

function ifConflict<T>(value: T): (error: unknown) => T {
  return (error) => {
    if (error instanceof Refusal && error.kind === 'conflict') return value;
    throw error;
  };
}
