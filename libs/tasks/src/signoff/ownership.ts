import { holdsAny, type Principal } from '#access';
import { Refusal } from '#errors';
import { hashValue } from '#text';
import type { TaskEvent } from '../events.js';
import type { Rule } from './rule.js';
import type { Signoff } from './signoff.js';

function assertOwner({ owner }: Signoff, { actor, roles }: Principal): void {
  if (actor === owner || holdsAny(roles, ['admin'])) return;
  throw new Refusal('forbidden', "Only the task's owner or an administrator can do this.");
}

export function reassign(signoff: Signoff, owner: string, by: Principal): TaskEvent[] {
  assertOwner(signoff, by);
  return owner === signoff.owner ? [] : [{ type: 'task/assigned', data: { owner } }];
}

export function share(signoff: Signoff, actors: readonly string[], by: Principal): TaskEvent[] {
  assertOwner(signoff, by);
  const sharedWith = [...new Set(actors)].sort();
  const isSame = hashValue(sharedWith) === hashValue(signoff.sharedWith);
  return isSame ? [] : [{ type: 'task/shared', data: { sharedWith } }];
}

export function pinRule(signoff: Signoff, rule: Rule): TaskEvent[] {
  return hashValue(rule) === hashValue(signoff.rule) ? [] : [{ type: 'task/ruled', data: rule }];
}

/**
 * Whoever changes the text becomes an author of it. An approver's correction is the exception,
 * where the rule sends it back for an author to read.
 */
export function creditEdit({ rule, authors, sharedWith }: Signoff, editor: string): TaskEvent[] {
  const isCorrection = rule.submit && !sharedWith.includes(editor);
  return isCorrection || authors.includes(editor)
    ? []
    : [{ type: 'task/credited', data: { authors: [editor] } }];
}

/** For a fork, which would otherwise let the original's authors approve their own text. */
export function inheritAuthors({ authors }: Signoff, owner: string): TaskEvent[] {
  const others = authors.filter((author) => author !== owner);
  return others.length > 0 ? [{ type: 'task/credited', data: { authors: others } }] : [];
}
