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
  'task/ruled': eventType(Rule.describe('The approval rule that it is under.')),
  'task/assigned': eventType(
    z.strictObject({ owner: z.string() }).describe('It was given to another owner.'),
  ),
  'task/credited': eventType(
    z
      .strictObject({ authors: z.array(z.string()) })
      .describe('These people count as its authors too, though they never owned it.'),
  ),
  'task/shared': eventType(
    z
      .strictObject({ sharedWith: z.array(z.string()) })
      .describe('Who else may see it and work on it.'),
  ),
  'human/submitted': eventType(
    z
      .strictObject({ approvalId, comment: z.string().optional() })
      .describe('An author put the draft before the approvers.'),
  ),
  'human/voted': eventType(
    z
      .strictObject({ approvalId, comment: z.string().optional() })
      .describe(
        'An approval that is not the last one needed. The last is `human/approval_resolved`.',
      ),
  ),
  'human/commented': eventType(
    z
      .strictObject({ approvalId, comments: z.array(Remark) })
      .describe('An approver sent the draft back to its author, with comments.'),
  ),
  'human/comment_resolved': eventType(
    z
      .strictObject({ commentId: z.string(), reply: z.string().optional() })
      .describe('An author dealt with one of those comments.'),
  ),
};
