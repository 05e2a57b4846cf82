import { z } from 'zod';
import { roles } from './answers.js';

/** The first rule that matches a call decides what happens to it. With none, it is answered. */
export const Rule = z.strictObject({
  role: z.enum(roles).optional(),
  /** Matches only prompts that contain this. */
  containing: z.string().optional(),
  /** How many calls it applies to. By default, all. */
  times: z.int().optional(),

  delayMs: z.int().optional(),
  /** Says nothing until `release`. */
  hold: z.boolean().optional(),
  /** While it waits, sends the headers and then a blank line this often. */
  keepAliveMs: z.int().optional(),
  /** Destroys the connection, before the headers or halfway through the body. */
  reset: z.enum(['at_once', 'midway']).optional(),

  status: z.int().optional(),
  headers: z.record(z.string(), z.string()).optional(),
  /** Fields of the error that goes with `status`. */
  error: z.record(z.string(), z.unknown()).optional(),
  /** The whole body, in place of a completion or an error. */
  body: z.string().optional(),

  content: z.string().optional(),
  nonsense: z.boolean().optional(),
  failReview: z.boolean().optional(),
  finishReason: z.string().optional(),
});
export type Rule = z.infer<typeof Rule>;

/** Finds a call's rule, and uses up one of its `times`. */
export function takeRule(rules: Rule[], role: string | undefined, prompt: string): Rule {
  const rule = rules.find(
    (one) =>
      one.times !== 0 &&
      (one.role ?? (one.failReview ? 'review' : role)) === role &&
      prompt.includes(one.containing ?? ''),
  );
  if (rule?.times !== undefined) rule.times--;
  return rule ?? {};
}
