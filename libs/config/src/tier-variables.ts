import { z } from 'zod';
import { baseUrl, headerSafe, wholeNumber } from './formats.js';
import { capFields, providerNames, structuredModes, type Tier } from './providers.js';

const price = z
  .string()
  .regex(
    /^\d{1,9}(\.\d+)?(\s*,\s*\d{1,9}(\.\d+)?){1,2}$/,
    'must be the prices of a million input, output and optionally cached tokens, such as 0.3,1.2',
  )
  .transform((text) => {
    const [input = 0, output = 0, cached = input] = text.split(',').map(Number);
    return { input, output, cached };
  });

/** Replacing one of these would break the log's account of a call, its reading or its budget. */
const OWN_FIELDS = ['model', 'messages', 'stream', 'n', 'response_format', 'tools', 'tool_choice'];

const extraBody = z
  .string()
  .transform((text): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      return undefined;
    }
  })
  .pipe(z.record(z.string(), z.unknown(), 'must be a JSON object'))
  .superRefine((body, context) => {
    const taken = OWN_FIELDS.filter((field) => field in body);
    if (taken.length > 0) context.addIssue(`must not set ${taken.join(' or ')}`);
    for (const field of capFields) {
      if (field in body && !z.int().positive().safeParse(body[field]).success) {
        context.addIssue(`must give ${field} as a whole number above 0`);
      }
    }
  });

const shared = {
  LLM_PROVIDER: z.enum(providerNames, `must be one of ${providerNames.join(', ')}`).optional(),
  LLM_API_BASE: baseUrl.optional(),
  LLM_API_KEY: headerSafe.optional(),
  LLM_MODEL: z.string().optional(),
  LLM_CONTEXT: wholeNumber(1024, 100_000_000).optional(),
  LLM_PRICE: price.optional(),
  LLM_EXTRA_BODY: extraBody.optional(),
  LLM_INTERNAL: z.stringbool('must be true or false').optional(),
  LLM_STRUCTURED: z
    .enum(structuredModes, `must be one of ${structuredModes.join(', ')}`)
    .optional(),
};

export type TierVariable = keyof typeof shared;
type Suffixed<T extends Tier> = {
  [Name in TierVariable as `${Name}_${Uppercase<T>}`]: (typeof shared)[Name];
};

export function nameFor<Name extends TierVariable>(
  name: Name,
  tier: Tier,
): `${Name}_${Uppercase<Tier>}` {
  return `${name}_${tier.toUpperCase() as Uppercase<Tier>}`;
}

function suffixed<T extends Tier>(tier: T): Suffixed<T> {
  const names = Object.keys(shared) as TierVariable[];
  const pairs = names.map((name) => [nameFor(name, tier), shared[name]]);
  return Object.fromEntries(pairs) as Suffixed<T>;
}

/** Each setting for both tiers, and again with `_FAST` and `_STRONG` for one. */
export const TierVariables = z.object({ ...shared, ...suffixed('fast'), ...suffixed('strong') });
export type TierVariables = z.infer<typeof TierVariables>;
