import { z } from 'zod';
import { Refusal } from '#errors';
import type { Gate, TaskEvent } from '../events.js';
import { Remark } from './events.js';

export const Comment = z.object({
  ...Remark.shape,
  by: z.string(),
  resolution: z.object({ by: z.string(), reply: z.string().nullable() }).nullable(),
});
export type Comment = z.infer<typeof Comment>;

export interface NewComment {
  readonly text: string;
  readonly key?: string | undefined;
  readonly quote?: string | undefined;
}

export function evolveComments(
  comments: readonly Comment[],
  { type, data }: TaskEvent,
  by: string,
): readonly Comment[] {
  if (type === 'human/commented') {
    return [...comments, ...data.comments.map((one) => ({ ...one, by, resolution: null }))];
  }
  if (type !== 'human/comment_resolved') return comments;
  const resolution = { by, reply: data.reply ?? null };
  return comments.map((one) => (one.id === data.commentId ? { ...one, resolution } : one));
}

export function comment(
  earlier: readonly Comment[],
  { approvalId, covers }: Gate,
  given: readonly NewComment[],
): TaskEvent {
  const comments = given.map(({ text, key = null, quote = null }, index) => {
    if (key !== null && !covers.some((covered) => covered.key === key)) {
      throw new Refusal('invalid', `comments: the approval does not cover "${key}"`);
    }
    return { id: `c${earlier.length + index + 1}`, text, key, quote };
  });
  return { type: 'human/commented', data: { approvalId, comments } };
}

export function resolveComment(
  comments: readonly Comment[],
  data: { commentId: string; reply?: string | undefined },
): TaskEvent[] {
  const found = comments.find(({ id }) => id === data.commentId);
  if (!found) throw new Refusal('not_found', 'commentId: the task has no such comment');
  if (found.resolution) {
    throw new Refusal('conflict', `${found.resolution.by} has resolved that comment already.`);
  }
  return [{ type: 'human/comment_resolved', data }];
}
