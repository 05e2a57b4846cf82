import { z } from 'zod';
import { Label, Sentence } from './basics.js';

export const Requirement = z.strictObject({
  goal: Sentence,
  users: z.array(Label).min(1).max(12),
  needs: z.array(Sentence).min(1).max(40),
});
export type Requirement = z.infer<typeof Requirement>;

export const Queries = z.strictObject({ queries: z.array(Label).min(1).max(5) });
export type Queries = z.infer<typeof Queries>;

/** What is known of the domain. It is evidence: nothing is compiled from it. */
export const Domain = z.strictObject({
  terms: z.array(z.strictObject({ term: Label, meaning: Sentence })).max(20),
  concepts: z.array(Sentence).max(20),
  records: z.array(z.strictObject({ name: Label, holds: z.array(Label).max(20) })).max(30),
  relationships: z.array(Sentence).max(30),
});
export type Domain = z.infer<typeof Domain>;
