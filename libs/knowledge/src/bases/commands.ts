import { hash, randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { Directory, type Principal } from '#access';
import { Refusal } from '#errors';
import { EventLog, handleCommand, originOf } from '#event-log';
import { boundedText } from '#rest';
import { Indexer } from '../search/indexer.js';
import { baseDecider, BASES_STREAM, type BaseCommand, type BaseSettings } from './base.js';

const fields = {
  name: boundedText(200),
  readers: z
    .union(
      [z.literal('everyone'), z.array(z.string().max(200)).max(1000)],
      'must be "everyone", or a list of up to 1,000 actors such as "user:mei"',
    )
    .describe('Who reads it besides its owner, auditors and administrators. By default, nobody.'),
  confidential: z.boolean().describe('Keeps its texts from every endpoint not marked internal.'),
};

export const BaseChanges = z.strictObject(fields).partial().meta({ id: 'KnowledgeBaseChanges' });
export type BaseChanges = z.infer<typeof BaseChanges>;

export const NewBase = BaseChanges.extend({ name: fields.name }).meta({ id: 'NewKnowledgeBase' });
export type NewBase = z.infer<typeof NewBase>;

/** Resolves to the base's id. */
export class CreateBase extends Command<string> {
  constructor(
    readonly request: NewBase,
    readonly caller: Principal,
  ) {
    super();
  }
}

@CommandHandler(CreateBase)
export class CreateBaseHandler implements ICommandHandler<CreateBase> {
  constructor(
    private readonly log: EventLog,
    private readonly directory: Directory,
  ) {}

  async execute({ request, caller }: CreateBase): Promise<string> {
    const { name, readers = [], confidential = false } = request;
    await checkReaders(readers, this.directory);
    // A repeated request derives the same id.
    const seed = JSON.stringify([caller.actor, caller.idempotencyKey ?? randomUUID()]);
    const id = `kb_${hash('sha256', seed, 'hex').slice(0, 16)}`;
    const base = { id, name, readers, confidential, owner: caller.actor };
    const command: BaseCommand = { type: 'CreateBase', data: { base } };
    await handleCommand(this.log, baseDecider, BASES_STREAM, command, originOf(caller, command));
    return id;
  }
}

export class ChangeBase extends Command<void> {
  constructor(
    readonly baseId: string,
    readonly changes: BaseChanges,
    readonly caller: Principal,
  ) {
    super();
  }
}

@CommandHandler(ChangeBase)
export class ChangeBaseHandler implements ICommandHandler<ChangeBase> {
  constructor(
    private readonly log: EventLog,
    private readonly directory: Directory,
    private readonly indexer: Indexer,
  ) {}

  async execute({ baseId: id, changes, caller }: ChangeBase): Promise<void> {
    await checkReaders(changes.readers ?? [], this.directory);
    const command: BaseCommand = { type: 'ChangeBase', data: { id, changes, by: caller } };
    const origin = originOf(caller, [id, changes]);
    await handleCommand(this.log, baseDecider, BASES_STREAM, command, origin);
    // What still waits to be embedded carries the old mark until the index has heard of this.
    if (changes.confidential) await this.indexer.catchUp();
  }
}

/** A misspelt name would otherwise admit whoever is given it later. */
async function checkReaders(readers: BaseSettings['readers'], directory: Directory): Promise<void> {
  if (readers === 'everyone') return;
  const known = new Set((await directory.people()).map(({ actor }) => actor));
  const stranger = readers.find((actor) => !known.has(actor));
  if (stranger === undefined) return;
  throw new Refusal('invalid', `readers: "${stranger}" is nobody's actor. GET /people lists them`);
}
