import type { INestApplicationContext } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { Settings } from '#config';
import { parseOrRefuse, Refusal } from '#errors';
import { withPlatform } from '#platform';
import { DiffRange, GetDiff, GetReplay, ReplayOptions } from '#task-api';
import { modelCalls, TaskStreams, toolCalls, upTo } from '#task-api';
import { printable } from '../terminal.js';
import { showCall, showCalls, type Call } from './show-calls.js';
import { showDiff, showReplay } from './show-task.js';

export interface ReplayFlags {
  readonly at?: string;
  readonly content?: string;
  readonly calls?: boolean;
  readonly call?: string;
  readonly diff?: boolean;
  readonly from?: string;
  readonly to?: string;
  readonly json?: boolean;
}

/** Only reads: no queue is started, so a task that has work to do is left as it is. */
export async function replay(settings: Settings, id: string, flags: ReplayFlags): Promise<void> {
  const output = await withPlatform(settings, (context) => answer(context, id, flags));
  console.log(output);
}

async function answer(
  context: INestApplicationContext,
  id: string,
  { at, content, calls, call, diff, from, to, json }: ReplayFlags,
): Promise<string> {
  const shown = <Result>(result: Result, show: (result: Result) => string): string =>
    json ? JSON.stringify(result) : printable(show(result));
  const queries = context.get(QueryBus);
  const options = parseOrRefuse(ReplayOptions, { at, content });
  if (diff || (from ?? to) !== undefined) {
    const range = parseOrRefuse(DiffRange, { from, to: to ?? at });
    return shown(await queries.execute(new GetDiff(id, range)), showDiff);
  }
  if (!calls && call === undefined) {
    return shown(await queries.execute(new GetReplay(id, options)), showReplay);
  }

  const events = upTo(await context.get(TaskStreams).read(id), options.at);
  const items: Call[] = [
    ...modelCalls(events).map((one) => ({ kind: 'model' as const, ...one })),
    ...toolCalls(events).map((one) => ({ kind: 'tool' as const, ...one })),
  ].sort((a, b) => a.seq - b.seq);
  if (call === undefined) return shown({ items }, () => showCalls(items));
  const found = items.find(({ seq }) => String(seq) === call);
  if (!found) throw new Refusal('not_found', '--call: no call has that seq. --calls lists them.');
  return shown(found, showCall);
}
