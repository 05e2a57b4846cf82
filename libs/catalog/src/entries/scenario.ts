import { z } from 'zod';
import { boundedText } from '#rest';
import { Rule } from '#tasks';
import { BaseIds, distinct, EntryId, naming, optionalText, ToolNames } from './fields.js';

const perLanguage = (min: number, max: number): z.ZodObject<Record<'en' | 'zh', z.ZodInt>> =>
  z.strictObject({ en: z.int().min(min).max(max), zh: z.int().min(min).max(max) });

export const GlossaryEntry = z.strictObject({
  zh: boundedText(100),
  en: boundedText(100),
  avoid: z.array(boundedText(100)).max(20).optional().describe('Wrong renderings of it.'),
});
export type GlossaryEntry = z.infer<typeof GlossaryEntry>;

const Disclaimer = optionalText(5000);

export const Scenario = z.strictObject({
  ...naming,
  offered: z.boolean().describe('False keeps it from new tasks.'),
  cues: distinct(boundedText(100), 50).describe(
    'Phrases, besides its labels, by which a brief that names no target asks for it.',
  ),
  roles: distinct(EntryId, 30).min(1),
  roleSettings: z
    .record(EntryId, z.strictObject({ tools: ToolNames, knowledgeBases: BaseIds }).partial())
    .describe("By role. In this scenario they replace the role's own."),
  knowledgeBases: BaseIds.describe('What research searches, unless a task names its own.'),
  gates: z
    .array(z.enum(['outline', 'review_escalation', 'publish']))
    .max(3)
    .describe('Where a person is asked. `publish` is there whether it is listed or not.'),
  approvalRule: Rule.nullable().describe('Null follows the number of users.'),
  channels: distinct(boundedText(100), 20).min(1).describe('Where a task is published by default.'),
  otherChannels: distinct(boundedText(100), 20).describe('Those that a person may add to a plan.'),
  tokenBudget: z.int().min(1).max(1e9).nullable().describe('Null follows TASK_TOKEN_BUDGET.'),
  maxRounds: z.int().min(0).max(10).describe('Rewrites of a section before a person is asked.'),
  passScore: z.int().min(0).max(100).describe('The least for facts, structure and style.'),
  minCards: z.int().min(1).max(100).describe('The least evidence that it is written from.'),
  minSections: z.int().min(1).max(12),
  length: perLanguage(20, 20_000).describe('By default. Words in English, characters in Chinese.'),
  maxTitleLength: perLanguage(8, 200),
  longestParagraph: perLanguage(20, 2000).nullable(),
  layout: z
    .enum(['sections', 'numbered', 'script', 'titled', 'plain'])
    .describe(
      '`script` gives running times. `titled` is one piece, and `plain` has no title either.',
    ),
  style: boundedText(4000).describe('The style guide, which every role is given.'),
  samples: z
    .array(z.strictObject({ title: boundedText(200), text: boundedText(10_000) }))
    .max(5)
    .describe('Articles whose manner the writing roles follow.'),
  glossary: z.array(GlossaryEntry).max(5000),
  disclaimer: z
    .union([Disclaimer, z.strictObject({ en: Disclaimer, zh: Disclaimer })])
    .describe('Markdown that is put after the text as it is: one for both languages, or each.'),
  aiLabel: z
    .boolean()
    .describe('Exports and posts say that they are AI-generated, visibly and in their metadata.'),
});
export type Scenario = z.infer<typeof Scenario>;

export const blankScenario = {
  labelZh: null,
  description: '',
  offered: true,
  cues: [],
  roleSettings: {},
  knowledgeBases: [],
  gates: ['review_escalation', 'publish'],
  approvalRule: null,
  channels: ['file'],
  otherChannels: ['manual'],
  tokenBudget: null,
  maxRounds: 3,
  passScore: 60,
  minCards: 1,
  minSections: 1,
  length: { en: 500, zh: 800 },
  maxTitleLength: { en: 200, zh: 100 },
  longestParagraph: null,
  layout: 'sections',
  style: 'Plain, exact prose, with no filler.',
  samples: [],
  glossary: [],
  disclaimer: '',
  aiLabel: true,
} satisfies Partial<Scenario>;

/** In their order, with the one that no scenario is without. */
export function gatesOf(listed: readonly string[], confirmOutline?: boolean): Scenario['gates'] {
  return Scenario.shape.gates.element.options.filter((gate) =>
    gate === 'outline'
      ? (confirmOutline ?? listed.includes(gate))
      : gate === 'publish' || listed.includes(gate),
  );
}
