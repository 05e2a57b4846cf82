import type { Principal } from '#access';
import { Refusal } from '#errors';
import { settleDelivery } from '../delivery/with-people.js';
import type { TaskEvent } from '../events.js';
import { PUBLISH } from '../gate-kinds.js';
import { gateAt, resolveGate, type Resolution } from '../gates.js';
import type { Task } from '../task.js';
import { comment, type NewComment } from './comments.js';
import { barTo, refusalFor } from './standing.js';

export type Vote = Resolution & {
  readonly by: Principal;
  /** With these, the draft goes back to its author and not to the agents. */
  readonly comments?: readonly NewComment[] | undefined;
};

/** One person's answer at the open gate. Only the last approval that the rule needs closes it. */
export function vote(task: Task, { by, comments, ...resolution }: Vote): TaskEvent[] {
  const { approvalId, action, comment: note } = resolution;
  const gate = gateAt(task, approvalId);
  const bar = barTo(action, task.signoff, by);
  if (bar) throw refusalFor(bar);

  if (comments) {
    if (gate.kind !== PUBLISH || action !== 'request_changes') {
      throw new Refusal('invalid', 'comments: only go with requesting changes at the publish gate');
    }
    const all = note === undefined ? comments : [{ text: note }, ...comments];
    // Agents act on a request's own comment, so this one is left without.
    return [
      comment(task.comments, gate, all),
      ...resolveGate(task, { ...resolution, comment: undefined }),
    ];
  }
  // Also for a vote that is not the last, since it makes every check that the last will meet.
  const resolved = resolveGate(task, resolution);
  const { votes, rule } = task.signoff;
  if (gate.kind === PUBLISH && action === 'approve' && votes.length + 1 < rule.needed) {
    return [{ type: 'human/voted', data: { approvalId, comment: note } }];
  }
  return [...resolved, ...settleDelivery(task, gate, resolution)];
}

/** An author's word that they have read this very draft, and that it is ready for approvers. */
export function submit(
  task: Task,
  data: { approvalId: string; comment?: string | undefined },
): TaskEvent[] {
  const { openComments, waitsFor } = task.signoff;
  if (gateAt(task, data.approvalId).kind !== PUBLISH) {
    throw new Refusal('conflict', 'Only a finished draft, at the publish gate, can be submitted.');
  }
  if (openComments > 0) throw refusalFor('open_comments');
  if (waitsFor !== 'author')
    throw new Refusal('conflict', 'The approvers have this draft already.');
  return [{ type: 'human/submitted', data }];
}
