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
  LLM_PROVIDER: z
    .enum(providerNames, `must be one of ${providerNames.join(', ')}`)
    .optional()
    .describe(
      'A preset for the URL, the models and their limits. By default it is told from the URL.',
    ),
  LLM_API_BASE: baseUrl
    .optional()
    .describe("The URL before /chat/completions. By default it is the preset's."),
  LLM_API_KEY: headerSafe.optional().describe("The endpoint's bearer token."),
  LLM_MODEL: z
    .string()
    .optional()
    .describe(
      "The model's name. By default it is the preset's, or else the other tier's at the same " +
        'URL.',
    ),
  LLM_CONTEXT: wholeNumber(1024, 100_000_000)
    .optional()
    .describe(
      'How many tokens the prompt and the reply may take together. By default, as the preset ' +
        'says.',
    ),
  LLM_PRICE: price
    .optional()
    .describe(
      'The price of a million input, output and optionally cached tokens, such as 0.3,1.2, in ' +
        'any one currency.',
    ),
  LLM_EXTRA_BODY: extraBody
    .optional()
    .describe(
      'A JSON object that is added to each request. It is logged, so keep secrets out of it.',
    ),
  LLM_INTERNAL: z
    .stringbool('must be true or false')
    .optional()
    .describe('Set it to true if the endpoint may serve confidential tasks.'),
  LLM_STRUCTURED: z
    .enum(structuredModes, `must be one of ${structuredModes.join(', ')}`)
    .optional()
    .describe('The one way in which to ask for JSON. By default the preset decides.'),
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
