import { holdsAny, type Principal, type Role } from '#access';
import { Refusal, type RefusalKind } from '#errors';
import type { Action } from '../events.js';
import { PUBLISH } from '../gate-kinds.js';
import type { Signoff } from './signoff.js';

/** The roles that count on one task. With none, the person may not know that it exists. */
export function rolesOn(
  { owner, sharedWith, offered }: Signoff,
  { actor, roles }: Principal,
): Role[] {
  const isInvolved = owner === actor || sharedWith.includes(actor);
  return roles.filter((role) =>
    role === 'author' ? isInvolved : role === 'approver' ? isInvolved || offered : true,
  );
}

/** Those whose approval would not be a second opinion. */
export function authorsOf({ rule, authors, submission }: Signoff): string[] {
  return rule.authorMay ? [] : [...authors, ...(submission ? [submission.by] : [])];
}

const BARS = {
  not_author: ['forbidden', 'At this point the task waits for its author.'],
  not_approver: ['forbidden', 'Only someone with the approver role can decide this.'],
  not_named: ['forbidden', 'The approval rule of this task names other approvers.'],
  own_work: ['forbidden', 'You are an author of this task, so someone else must approve it.'],
  open_comments: ['conflict', 'Comments are open. The author must resolve them first.'],
  not_submitted: ['conflict', 'An author must first read this draft and submit it.'],
  voted: ['conflict', 'You have approved this already. It needs someone else as well.'],
} as const satisfies Record<string, readonly [RefusalKind, string]>;

export type Bar = keyof typeof BARS;
export const BAR_CODES = Object.keys(BARS) as Bar[];

export const refusalFor = (bar: Bar): Refusal => new Refusal(BARS[bar][0], BARS[bar][1]);

/** What keeps a person from an action at the open gate, or null. */
export function barTo(action: Action, signoff: Signoff, person: Principal): Bar | null {
  const { gate, rule, waitsFor, votes, openComments } = signoff;
  const roles = rolesOn(signoff, person);
  const isAuthor = holdsAny(roles, ['author']);
  const isPublishing = gate?.kind === PUBLISH;
  if (waitsFor === 'author') {
    if (!isPublishing || action !== 'approve') return isAuthor ? null : 'not_author';
    return openComments > 0 ? 'open_comments' : 'not_submitted';
  }
  // An author can always take a draft back.
  if (isPublishing && action !== 'approve' && isAuthor) return null;
  if (isPublishing && action === 'approve' && authorsOf(signoff).includes(person.actor)) {
    return 'own_work';
  }
  if (!holdsAny(roles, ['approver'])) return 'not_approver';
  if (rule.approvers && !rule.approvers.includes(person.actor)) return 'not_named';
  return action === 'approve' && votes.includes(person.actor) ? 'voted' : null;
}
