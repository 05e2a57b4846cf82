import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { localPrincipal } from '#access';
import type { Settings } from '#config';
import { withPlatform } from '#platform';
import { ForkTask, GetTask, modelCalls, TaskStreams, type TaskSummary } from '#task-api';
import { count } from '#text';
import { tell } from '../terminal.js';
import { followToRest } from '../write/follow.js';
import { readForkRequest, type ForkOptions } from './fork-request.js';
import { describeUsage } from './wording.js';

export async function fork(settings: Settings, id: string, options: ForkOptions): Promise<void> {
  const request = await readForkRequest(options);
  const { task, reused } = await withPlatform(settings, async (context) => {
    const command = new ForkTask(id, request, localPrincipal());
    const made = await context.get(CommandBus).execute(command);
    tell(`Task ${made.id}`);
    const rested: TaskSummary = await (options.start
      ? followToRest(context, made)
      : context.get(QueryBus).execute(new GetTask(made.id)));
    const calls = modelCalls(await context.get(TaskStreams).read(made.id));
    return { task: rested, reused: calls.filter((call) => call.reused).length };
  });

  tell(`Reused ${count(reused, 'call')}. New: ${describeUsage(task.usage)}.`);
  tell(`To compare: imprimatur replay ${task.id} --diff`);
  tell(`To go on:   imprimatur write --resume ${task.id}`);
  console.log(options.json ? JSON.stringify(task) : task.id);
  if (task.status === 'failed') process.exitCode = 1;
}
