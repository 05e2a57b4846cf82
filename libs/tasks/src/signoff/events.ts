import { z } from 'zod';
import { eventType } from '#event-log';
import { Rule } from './rule.js';

export const Remark = z.strictObject({
  id: z.string(),
  text: z.string(),
  /** The artifact that it is about, or null for the whole. */
  key: z.string().nullable(),
  /** The words that it is about. They, and not a position, so that it outlives edits around them. */
  quote: z.string().nullable(),
});
export type Remark = z.infer<typeof Remark>;

const approvalId = z.string();

export const signoffEvents = {
  'task/ruled': eventType(Rule),
  'task/assigned': eventType(z.strictObject({ owner: z.string() })),
  /** These count as its authors too, though they never owned it. */
  'task/credited': eventType(z.strictObject({ authors: z.array(z.string()) })),
  'task/shared': eventType(z.strictObject({ sharedWith: z.array(z.string()) })),
  'human/submitted': eventType(z.strictObject({ approvalId, comment: z.string().optional() })),
  /** An approval that is not the last one needed. The last is `human/approval_resolved`. */
  'human/voted': eventType(z.strictObject({ approvalId, comment: z.string().optional() })),
  'human/commented': eventType(z.strictObject({ approvalId, comments: z.array(Remark) })),
  'human/comment_resolved': eventType(
    z.strictObject({ commentId: z.string(), reply: z.string().optional() }),
  ),
};
