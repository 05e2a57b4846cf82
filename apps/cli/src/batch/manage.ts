import type { INestApplicationContext } from '@nestjs/common';
import { localPrincipal } from '#access';
import {
  BatchCommands,
  batchesProjection,
  BatchPaging,
  BatchQueries,
  SheetOptions,
} from '#batches';
import type { BatchView } from '#batches';
import type { Settings } from '#config';
import { parseOrRefuse } from '#errors';
import { withPlatform } from '#platform';
import { Projections } from '#projections';
import { openingOf, tellOfMore } from '../listing.js';
import type { Common } from '../subcommand.js';
import { catchUpTasks } from '../tasks.js';
import { printable, table, tell } from '../terminal.js';

export const caller = localPrincipal();

export function withBatches<T>(
  settings: Settings,
  work: (context: INestApplicationContext) => Promise<T>,
): Promise<T> {
  return withPlatform(settings, async (context) => {
    await Promise.all([
      catchUpTasks(context),
      context.get(Projections).catchUp([batchesProjection.name]),
    ]);
    return work(context);
  });
}

export async function list(settings: Settings, { json, ...options }: Common): Promise<void> {
  const paging = parseOrRefuse(BatchPaging, options);
  const page = await withBatches(settings, (context) =>
    context.get(BatchQueries).list(paging, caller),
  );
  if (json) return console.log(JSON.stringify(page));
  if (page.items.length === 0) return tell('There is no batch yet.');
  const rows = page.items.map(({ id, state, total, waiting, createdAt, opening }) => [
    id,
    state,
    total,
    waiting,
    `${createdAt.slice(0, 16)}Z`,
    openingOf(opening ?? ''),
  ]);
  console.log(table([['BATCH', 'STATE', 'TASKS', 'WAITING', 'CREATED', 'FIRST BRIEF'], ...rows]));
  tellOfMore(page);
}

export async function show(settings: Settings, id: string, options: Common): Promise<void> {
  print(await withBatches(settings, (to) => to.get(BatchQueries).get(id, caller)), options);
}

export async function raise(
  settings: Settings,
  id: string,
  tokens: string,
  options: Common,
): Promise<void> {
  const { budget = 0 } = parseOrRefuse(SheetOptions, { budget: tokens });
  const batch = await withBatches(settings, (context) =>
    context.get(BatchCommands).raiseBudget(id, budget, caller),
  );
  print(batch, options);
}

export async function retry(settings: Settings, id: string, options: Common): Promise<void> {
  print(await withBatches(settings, (to) => to.get(BatchCommands).retry(id, caller)), options);
}

export async function cancel(
  settings: Settings,
  id: string,
  { json, ...request }: Common,
): Promise<void> {
  const report = await withBatches(settings, (context) =>
    context.get(BatchCommands).cancel(id, request, caller),
  );
  if (report.notCancelled.length > 0) process.exitCode = 1;
  if (json) return console.log(JSON.stringify(report));
  console.log(`Tasks cancelled: ${report.cancelled}`);
  for (const { taskId, reason } of report.notCancelled) tell(`Not ${taskId}: ${reason}`);
}

function print(batch: BatchView, { json }: Common): void {
  if (json) return console.log(JSON.stringify(batch));
  const { id, state, total, waiting, running, budget, usage, byStatus, refused } = batch;
  const statuses = Object.entries(byStatus).map(([status, count]) => `${count} ${status}`);
  const lines = [
    `${id} is ${state.replaceAll('_', ' ')}`,
    `  Tasks:  ${total}, of which ${running} running and ${waiting} waiting for their turn`,
    `  Status: ${statuses.join(', ')}`,
    `  Tokens: ${usage.totalTokens}${budget === null ? '' : ` of ${budget}`}`,
    ...(usage.cost === null ? [] : [`  Cost:   ${usage.cost}`]),
    ...(refused.length === 0 ? [] : [`  Could not be started: ${refused.join(', ')}`]),
  ];
  console.log(printable(lines.join('\n')));
  if (state === 'out_of_budget') tell(`To go on: imprimatur batch budget ${id} TOKENS`);
}
