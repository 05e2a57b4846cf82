import { z } from 'zod';
import { boundedText } from '#rest';
import { NewTask } from '../commands/create-task.js';
import { GivenPoint } from '../replay/point.js';
import { TokenBudget } from '../views/usage.js';

const ModelName = z
  .string()
  .regex(/^(?!.*:\/\/)[^\s\p{C}]{1,200}$/u, 'must be the name of a model at a configured endpoint');
const Template = boundedText(50_000);

/** The other fields belong to the target's pipeline, which refuses any that it does not know. */
export const ForkRequest = z
  .looseObject({
    at: GivenPoint.optional(),
    brief: NewTask.shape.brief.optional(),
    model: z
      .union(
        [ModelName, z.strictObject({ fast: ModelName.optional(), strong: ModelName.optional() })],
        'must be the name of a model, or {"fast": name, "strong": name}',
      )
      .optional()
      .describe('For both tiers, or by tier.'),
    prompts: z
      .record(
        z.string(),
        z.union(
          [Template, z.strictObject({ system: Template.optional(), user: Template.optional() })],
          'must be the text of a prompt, or {"system": text, "user": text}',
        ),
      )
      .optional()
      .describe("By role: the text of a prompt's file, or the messages that are to change."),
    repin: z.boolean().optional().describe("Start from the present settings, not the original's."),
    keep: z
      .boolean()
      .optional()
      .describe('Use the other models and prompts only for work that comes after the point.'),
    confidential: z.boolean().optional().describe('A fork of a confidential task is one too.'),
    start: NewTask.shape.start,
    tokenBudget: TokenBudget.optional().describe('By default, what the original was created with.'),
  })
  .meta({ id: 'ForkRequest' });
export type ForkRequest = z.infer<typeof ForkRequest>;
