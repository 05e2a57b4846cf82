import type { INestApplicationContext } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Directory, localPrincipal, toAccount } from '#access';
import type { Settings } from '#config';
import { parseOrRefuse, Refusal } from '#errors';
import { CreateBase, documentsProjection, Knowledge, ListBases, NewBase } from '#knowledge';
import type { BaseView } from '#knowledge';
import { withPlatform } from '#platform';
import { Projections } from '#projections';
import type { Common } from '../subcommand.js';
import { table, tell } from '../terminal.js';
import type { CreateOptions } from './commands.js';

export const caller = localPrincipal();

export async function create(
  settings: Settings,
  name: string,
  options: CreateOptions,
): Promise<void> {
  const { everyone, confidential, json } = options;
  const named = options.readers?.match(/[^\s,]+/g) ?? [];
  const base = await withPlatform(settings, async (context) => {
    const actorOf = async (username: string): Promise<string> =>
      toAccount(await context.get(Directory).user(username.toLowerCase())).actor;
    const readers = everyone ? 'everyone' : await Promise.all(named.map(actorOf));
    const request = parseOrRefuse(NewBase, { name, readers, confidential });
    const id = await context.get(CommandBus).execute(new CreateBase(request, caller));
    return (await views(context, id))[0];
  });
  console.log(json ? JSON.stringify(base) : base?.id);
  if (named.length === 0 && !everyone) tell('Only administrators and auditors can read it.');
}

export async function listBases(settings: Settings, { json, ...filter }: Common): Promise<void> {
  const [stray] = Object.keys(filter);
  if (stray) throw new Refusal('invalid', `--${stray} is for documents. Name a base.`);
  const items = await withPlatform(settings, (context) => views(context));
  if (json) return console.log(JSON.stringify({ items, nextCursor: null }));
  if (items.length === 0) return tell('There is no knowledge base yet.');
  console.log(table([['BASE', 'READY', 'FAILED', 'READERS', 'MARK', 'NAME'], ...items.map(toRow)]));
}

export async function baseIdOf(context: INestApplicationContext, given: string): Promise<string> {
  const bases = await context.get(Knowledge).basesFor(caller, null);
  const ids = bases.filter(({ id, name }) => id === given || name === given).map(({ id }) => id);
  if (ids.length > 1) {
    throw new Refusal('invalid', `Several bases have that name. Give an id: ${ids.join(', ')}`);
  }
  if (ids[0]) return ids[0];
  throw new Refusal('not_found', 'There is no such base. "imprimatur knowledge list" shows them.');
}

async function views(context: INestApplicationContext, only?: string): Promise<BaseView[]> {
  await context.get(Projections).catchUp([documentsProjection.name]);
  return context.get(QueryBus).execute(new ListBases(caller, only));
}

function toRow({ id, documents, readers, confidential, name }: BaseView): (string | number)[] {
  const who = readers === 'everyone' ? readers : readers.length;
  const mark = confidential ? 'confidential' : '-';
  return [id, documents.ready, documents.failed, who, mark, name.replace(/\s+/g, ' ')];
}
