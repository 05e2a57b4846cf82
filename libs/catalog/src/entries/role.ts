import { z } from 'zod';
import { tiers } from '#config';
import { boundedText } from '#rest';
import { BaseIds, distinct, EntryId, naming, optionalText, ToolNames } from './fields.js';

/** In the order in which they work. */
export const STAGE_KINDS = [
  'research',
  'outline',
  'write',
  'transform',
  'review',
  'lead',
  'publish',
] as const;
export type StageKind = (typeof STAGE_KINDS)[number];

export const CUSTOM_KINDS = ['research', 'write', 'transform', 'review'] as const;

const Severity = z.enum(['serious', 'minor']);

export const TermRule = z.strictObject({
  terms: z.array(boundedText(100)).min(1).max(2000),
  unless: z
    .array(boundedText(300))
    .max(20)
    .optional()
    .describe('The terms may stand in a section that also holds one of these.'),
  message: boundedText(300).describe('What is wrong, and how to mend it.'),
  severity: Severity.optional().describe("By default, the role's."),
});
export type TermRule = z.infer<typeof TermRule>;

const PromptText = z.strictObject({
  system: optionalText(50_000),
  user: optionalText(50_000),
});

export const Role = z.strictObject({
  ...naming,
  kind: z
    .enum([...STAGE_KINDS, 'support'])
    .describe('A custom role is of kind research, write, transform or review.'),
  prompt: PromptText,
  tier: z.enum(tiers),
  tools: ToolNames,
  skills: distinct(EntryId, 20),
  knowledgeBases: BaseIds,
  severity: Severity.describe("Of a custom reviewer's findings. A serious one fails the review."),
  rules: z.array(TermRule).max(100).describe('Terms that a reviewer finds by program.'),
});
export type Role = z.infer<typeof Role>;

export const blankRole = {
  labelZh: null,
  description: '',
  tier: 'strong',
  tools: [],
  skills: [],
  knowledgeBases: [],
  severity: 'serious',
  rules: [],
} satisfies Partial<Role>;

/** A text is the system message or, with a line of `---` in it, both messages. */
export const PromptChange = z.union([optionalText(100_000), PromptText.partial()]);
