import type { INestApplicationContext } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { localPrincipal } from '#access';
import { TaskCsv, TaskExport } from '#batches';
import type { Settings } from '#config';
import { parseOrRefuse } from '#errors';
import { withPlatform } from '#platform';
import { Projections } from '#projections';
import {
  ListTasks,
  TaskFilter,
  taskKeysProjection,
  tasksProjection,
  type TaskSummary,
} from '#task-api';
import { openingOf, tellOfMore } from './listing.js';
import { checkDestination, saveWhole } from './save-whole.js';
import { printable, table, tell } from './terminal.js';

/** No server may have been keeping the tables current, and a person would rather wait. */
export function catchUpTasks(context: INestApplicationContext): Promise<void> {
  return context.get(Projections).catchUp([tasksProjection.name, taskKeysProjection.name]);
}

export async function listTasks(settings: Settings, options: object, json: boolean): Promise<void> {
  const filter = parseOrRefuse(TaskFilter, options);
  const page = await withPlatform(settings, async (context) => {
    await catchUpTasks(context);
    return context.get(QueryBus).execute(new ListTasks(filter, localPrincipal()));
  });
  if (json) return console.log(JSON.stringify(page));
  if (page.items.length === 0) return tell('There are no such tasks.');
  console.log(table([['TASK', 'STATUS', 'WRITER', 'CREATED', 'BRIEF'], ...page.items.map(toRow)]));
  tellOfMore(page);
}

export async function saveTasks(
  settings: Settings,
  file: string,
  { force = false, ...options }: { force?: boolean },
  json: boolean,
): Promise<void> {
  const request = parseOrRefuse(TaskExport, options);
  await checkDestination(file, force);
  await withPlatform(settings, async (context) => {
    await catchUpTasks(context);
    await saveWhole(file, context.get(TaskCsv).of(request, localPrincipal()), force);
  });
  console.log(json ? JSON.stringify({ file }) : printable(`Saved ${file}`));
}

function toRow({ id, status, extractive, usage, createdAt, brief }: TaskSummary): string[] {
  const writer = extractive ? 'extractive' : usage.calls > 0 ? 'model' : '-';
  return [id, status, writer, `${createdAt.slice(0, 16)}Z`, openingOf(brief)];
}
