import { z } from 'zod';
import { boundedText } from '#rest';
import { naming, optionalText, ToolNames } from './fields.js';

const Value = z.union([z.string().max(2000), z.number(), z.boolean()]);
const Key = z.string().max(100);

export const Skill = z.strictObject({
  ...naming,
  instructions: optionalText(50_000)
    .pipe(boundedText(50_000))
    .describe("Added to a role's prompt as they are."),
  tools: ToolNames.describe('A role with the skill has these too.'),
  frontMatter: z
    .record(Key, z.union([Value, z.array(Value), z.record(Key, z.union([Value, z.array(Value)]))]))
    .refine(
      (fields) => !['name', 'description', 'allowed-tools'].some((name) => name in fields),
      'cannot hold name, description or allowed-tools',
    )
    .refine(
      (fields) => JSON.stringify(fields).length <= 50_000,
      'is longer than the limit of 50,000 characters',
    )
    .describe("What else an imported SKILL.md's header held, which is kept for export."),
});
export type Skill = z.infer<typeof Skill>;

export const blankSkill = {
  labelZh: null,
  description: '',
  tools: [],
  frontMatter: {},
} satisfies Partial<Skill>;
