import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { localActor } from '#access';
import { ChangeHold, EraseTask, GetRetention, Reason, Release } from '#audit';
import { ErasurePaging, erasuresProjection, ListErasures } from '#audit';
import type { Settings } from '#config';
import { parseOrRefuse, Refusal } from '#errors';
import { withPlatform } from '#platform';
import { Projections } from '#projections';
import { tellOfMore } from '../listing.js';
import type { Common } from '../subcommand.js';
import { table, tell } from '../terminal.js';
import { Questions } from '../write/questions.js';

export interface ErasureOptions extends Common {
  readonly reason: string;
  readonly release?: string;
  readonly yes?: boolean;
}

const caller = { actor: localActor() };

export async function hold(settings: Settings, id: string, options: ErasureOptions): Promise<void> {
  const { reason, release: holdId } = options;
  const change =
    holdId === undefined
      ? ({ type: 'PlaceHold', data: parseOrRefuse(Reason, { reason }) } as const)
      : ({ type: 'ReleaseHold', data: parseOrRefuse(Release, { holdId, reason }) } as const);
  const retention = await withPlatform(settings, async (context) => {
    await context.get(CommandBus).execute(new ChangeHold(id, change, caller));
    return context.get(QueryBus).execute(new GetRetention(id));
  });
  const rows = retention.holds.map((one) => [one.id, one.by, one.at, one.reason]);
  if (options.json) console.log(JSON.stringify(retention));
  else if (rows.length === 0) console.log('No hold is in force.');
  else console.log(table([['HOLD', 'BY', 'AT', 'REASON'], ...rows]));
}

export async function erase(
  settings: Settings,
  id: string,
  options: ErasureOptions,
): Promise<void> {
  const request = parseOrRefuse(Reason, { reason: options.reason });
  const erased = await withPlatform(settings, async (context) => {
    if (!options.yes) {
      const { obstacles } = await context.get(QueryBus).execute(new GetRetention(id));
      if (obstacles.length > 0) throw new Refusal('conflict', obstacles.join(' '));
      await confirm(id);
    }
    await context.get(Projections).catchUp();
    return context.get(CommandBus).execute(new EraseTask(id, request, caller));
  });
  if (options.json) return console.log(JSON.stringify(erased));
  console.log(`Erased ${id}.`);
  for (const fork of erased.forks) tell(`The fork ${fork} holds copies of its texts.`);
}

export async function listErasures(
  settings: Settings,
  { json, ...options }: Common,
): Promise<void> {
  const paging = parseOrRefuse(ErasurePaging, options);
  const page = await withPlatform(settings, async (context) => {
    await context.get(Projections).catchUp([erasuresProjection.name]);
    return context.get(QueryBus).execute(new ListErasures(paging));
  });
  if (json) return console.log(JSON.stringify(page));
  if (page.items.length === 0) return tell('Nothing has been erased.');
  const rows = page.items.map(({ taskId, documentId = '', by, at, reason }) => [
    taskId ?? documentId,
    by,
    at,
    reason.replace(/\s+/g, ' '),
  ]);
  console.log(table([['TASK OR DOCUMENT', 'BY', 'AT', 'REASON'], ...rows]));
  tellOfMore(page);
}

async function confirm(id: string): Promise<void> {
  const questions = new Questions();
  const typed = await questions.ask(`This cannot be undone. Type "erase" to erase ${id}: `);
  questions.close();
  if (typed !== 'erase') throw new Refusal('invalid', 'Nothing was erased.');
}
