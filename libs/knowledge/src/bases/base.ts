import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { holdsAny, type Principal } from '#access';
import { Refusal } from '#errors';
import { eventType, type Command, type Decider, type EventOf } from '#event-log';

/** One stream for all, so that one verified read says which bases a person may use. */
export const BASES_STREAM = 'knowledge/bases';

export const baseSettings = z.strictObject({
  name: z.string(),
  /** Actors, besides the owner. */
  readers: z.union([z.literal('everyone'), z.array(z.string())]),
  confidential: z.boolean(),
});
export type BaseSettings = z.infer<typeof baseSettings>;

export const baseEvents = {
  'base/created': eventType(
    baseSettings
      .extend({ id: z.string(), owner: z.string() })
      .describe('A knowledge base was created.'),
  ),
  'base/changed': eventType(
    baseSettings
      .partial()
      .extend({ id: z.string() })
      .describe("A base's name, readers or confidential mark changed."),
  ),
};
export type BaseEvent = EventOf<typeof baseEvents>;

export interface Base extends BaseSettings {
  readonly id: string;
  readonly owner: string;
}

export type BaseCommand =
  | Command<'CreateBase', { base: Base }>
  | Command<'ChangeBase', { id: string; changes: Partial<BaseSettings>; by: Principal }>;

export const mayManage = (base: Base, { actor, roles }: Principal): boolean =>
  roles.includes('admin') || (base.owner === actor && roles.includes('author'));

const isMember = ({ owner, readers }: Base, { actor }: Principal): boolean =>
  readers === 'everyone' || owner === actor || readers.includes(actor);

export const mayRead = (base: Base, person: Principal): boolean =>
  isMember(base, person) || holdsAny(person.roles, ['auditor']);

export const mayAdd = (base: Base, person: Principal): boolean =>
  mayManage(base, person) || (isMember(base, person) && person.roles.includes('author'));

/** A base that the person may not read is refused in the same words as one that does not exist. */
export function baseFor(bases: ReadonlyMap<string, Base>, id: string, person: Principal): Base {
  const base = bases.get(id);
  if (base && mayRead(base, person)) return base;
  throw new Refusal('not_found', 'There is no such knowledge base.');
}

export const baseDecider: Decider<Map<string, Base>, BaseCommand, BaseEvent> = {
  initialState: () => new Map(),
  evolve(bases, { type, data }) {
    if (type === 'base/created') return bases.set(data.id, data);
    const base = bases.get(data.id);
    return base ? bases.set(data.id, { ...base, ...data }) : bases;
  },
  decide({ type, data }, bases): BaseEvent[] {
    if (type === 'CreateBase') return [{ type: 'base/created', data: { ...data.base } }];
    return change(baseFor(bases, data.id, data.by), data.changes, data.by);
  },
};

function change(base: Base, wanted: Partial<BaseSettings>, by: Principal): BaseEvent[] {
  if (!mayManage(base, by)) {
    throw new Refusal('forbidden', 'Only its owner or an administrator can change a base.');
  }
  if (base.confidential && wanted.confidential === false && !by.roles.includes('admin')) {
    throw new Refusal('forbidden', 'Only an administrator can lift the confidential mark.');
  }
  const changes = Object.entries(wanted).filter(
    ([field, value]) => value !== undefined && !isDeepStrictEqual(value, base[field as keyof Base]),
  );
  if (changes.length === 0) return [];
  return [{ type: 'base/changed', data: { id: base.id, ...Object.fromEntries(changes) } }];
}
