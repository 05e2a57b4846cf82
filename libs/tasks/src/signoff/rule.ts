import { z } from 'zod';

/** Who has to agree before a task is published. */
export const Rule = z.strictObject({
  approvers: z
    .array(z.string().max(200))
    .min(1)
    .max(200)
    .nullable()
    .describe('The actors who may approve. Null for anyone with the approver role.'),
  needed: z.int().min(1).max(20).describe('How many different people must approve.'),
  authorMay: z.boolean().describe('An author who is also an approver may approve their own task.'),
  submit: z.boolean().describe('An author reads and submits the draft before approvers see it.'),
});
export type Rule = z.infer<typeof Rule>;

/** For one person who works alone. A task whose stream names no rule is under this one. */
export const ALONE: Rule = { approvers: null, needed: 1, authorMay: true, submit: false };

export const FOUR_EYES: Rule = { approvers: null, needed: 1, authorMay: false, submit: true };
