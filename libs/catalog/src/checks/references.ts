import { KINDS, type Entry, type Kind } from '../entries/kinds.js';
import type { Shelf } from '../shelf.js';

/** Something outside the catalogue that an entry names. */
export interface Reference {
  readonly to: 'tool' | 'base' | 'channel' | 'approver';
  readonly name: string;
  readonly kind: Kind;
  readonly id: string;
  readonly field: string;
}

export function referencesIn({ entries }: Shelf): Reference[] {
  return KINDS.flatMap((kind) => [...entries[kind].values()].flatMap((one) => of(kind, one)));
}

function of(kind: Kind, entry: Entry): Reference[] {
  const list = (
    to: Reference['to'],
    field: string,
    names?: readonly string[] | null,
  ): Reference[] => (names ?? []).map((name) => ({ to, name, kind, id: entry.id, field }));
  const equipment = (
    prefix: string,
    { tools, knowledgeBases }: Partial<Record<'tools' | 'knowledgeBases', string[] | undefined>>,
  ): Reference[] => [
    ...list('tool', `${prefix}tools`, tools),
    ...list('base', `${prefix}knowledgeBases`, knowledgeBases),
  ];
  if (!('roleSettings' in entry)) return equipment('', entry);
  return [
    ...equipment('', entry),
    ...Object.entries(entry.roleSettings).flatMap(([id, own]) =>
      equipment(`roleSettings.${id}.`, own),
    ),
    ...list('channel', 'channels', entry.channels),
    ...list('channel', 'otherChannels', entry.otherChannels),
    ...list('approver', 'approvalRule.approvers', entry.approvalRule?.approvers),
  ];
}

/** Only these are checked, so that a server which has since gone does not block a prompt's change. */
export function newReferences(before: Shelf, after: Shelf): Reference[] {
  const known = new Set(referencesIn(before).map((one) => JSON.stringify(one)));
  return referencesIn(after).filter((one) => !known.has(JSON.stringify(one)));
}
