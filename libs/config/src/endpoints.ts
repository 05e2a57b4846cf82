import { z } from 'zod';
import { capFields, providerAt, providerNames, providers } from './providers.js';
import { structuredModes, tiers, unknownProvider } from './providers.js';
import type { ProviderName, Tier } from './providers.js';
import { nameFor, type TierVariable, type TierVariables } from './tier-variables.js';

/** Where one tier's model is and how to talk to it. It holds no secret, because tasks pin it. */
export const Endpoint = z.strictObject({
  tier: z.enum(tiers),
  provider: z.enum(providerNames).optional(),
  baseUrl: z.string(),
  model: z.string(),
  context: z.int(),
  structured: z.array(z.enum(structuredModes)),
  strictSchemas: z.boolean(),
  capField: z.enum(capFields),
  maxOutput: z.int(),
  thinkingTokens: z.int(),
  /** For a million tokens. */
  price: z.strictObject({ input: z.number(), output: z.number(), cached: z.number() }).optional(),
  /** A JSON object, as text. */
  extraBody: z.string().optional(),
});
export type Endpoint = z.infer<typeof Endpoint>;

export const Endpoints = z.strictObject({ fast: Endpoint, strong: Endpoint });
export type Endpoints = z.infer<typeof Endpoints>;

export interface ModelAccess {
  /** Null selects the extractive writer. */
  readonly endpoint: Endpoints | null;
  /** Each is for the origin of its tier's endpoint, and for no other. */
  readonly apiKeys: Readonly<Partial<Record<Tier, string | undefined>>>;
}

/** Setting one of these means that a model is wanted. */
const CAUSES = ['LLM_MODEL', 'LLM_API_BASE', 'LLM_PROVIDER', 'LLM_API_KEY'] as const;

const ownValue = <Name extends TierVariable>(
  variables: TierVariables,
  name: Name,
  tier: Tier,
): TierVariables[Name] => variables[nameFor(name, tier) as Name];

export function toModelAccess(variables: TierVariables): ModelAccess {
  const [fast, strong] = tiers.map((tier) => toEndpoint(variables, tier));
  if (!fast || !strong) return { endpoint: null, apiKeys: {} };
  const apiKeys = { fast: keyFor(variables, fast), strong: keyFor(variables, strong) };
  return { endpoint: { fast, strong }, apiKeys };
}

/** Half a configuration must not quietly select the extractive writer. */
export function missingForModels(variables: TierVariables): string[] {
  const cause = CAUSES.flatMap((name) => [
    nameFor(name, 'strong'),
    nameFor(name, 'fast'),
    name,
  ]).find((name) => variables[name] !== undefined);
  if (cause === undefined) return [];
  const needed = (what: string, why: string = cause): string =>
    `${what} is needed, because ${why} is set`;

  const faults: string[] = [];
  const place = 'LLM_API_BASE or LLM_PROVIDER';
  if (tiers.some((tier) => placeOf(variables, tier).baseUrl === undefined)) {
    faults.push(needed(place));
  } else if (variables.LLM_API_KEY !== undefined && sharedUrl(variables) === undefined) {
    // Nothing says whose key it is, so it could only be sent on a guess.
    faults.push(needed(place, 'LLM_API_KEY'));
  }
  const unnamed = tiers.filter((tier) => modelOf(variables, tier) === undefined);
  if (unnamed.length === tiers.length) faults.push(needed('LLM_MODEL'));
  else faults.push(...unnamed.map((tier) => needed(nameFor('LLM_MODEL', tier))));
  return faults;
}

function toEndpoint(variables: TierVariables, tier: Tier): Endpoint | undefined {
  const value = <Name extends TierVariable>(name: Name): TierVariables[Name] =>
    ownValue(variables, name, tier) ?? variables[name];
  const { provider, baseUrl } = placeOf(variables, tier);
  const model = modelOf(variables, tier);
  if (baseUrl === undefined || model === undefined) return undefined;

  const traits = provider ? providers[provider] : unknownProvider;
  const mode = value('LLM_STRUCTURED');
  // The budget rests on each call's own cap, so one given here names the field and bounds it.
  const given = value('LLM_EXTRA_BODY') ?? {};
  const { max_tokens, max_completion_tokens, ...extra } = given;
  return {
    tier,
    provider,
    baseUrl,
    model,
    context: value('LLM_CONTEXT') ?? traits.context,
    structured: mode ? [mode] : [...traits.structured],
    strictSchemas: traits.strictSchemas ?? false,
    capField: capFields.findLast((field) => field in given) ?? traits.capField,
    maxOutput: Number(max_completion_tokens ?? max_tokens ?? traits.maxOutput),
    thinkingTokens: traits.thinkingTokens,
    price: value('LLM_PRICE'),
    extraBody: Object.keys(extra).length > 0 ? JSON.stringify(extra) : undefined,
  };
}

function sharedUrl({ LLM_API_BASE, LLM_PROVIDER }: TierVariables): string | undefined {
  return LLM_API_BASE ?? (LLM_PROVIDER && providers[LLM_PROVIDER].baseUrl);
}

function placeOf(
  variables: TierVariables,
  tier: Tier,
): { provider: ProviderName | undefined; baseUrl: string | undefined } {
  const ownUrl = ownValue(variables, 'LLM_API_BASE', tier);
  const own = ownValue(variables, 'LLM_PROVIDER', tier) ?? providerAt(ownUrl);
  const moved = own !== undefined && own !== variables.LLM_PROVIDER;
  const baseUrl = ownUrl ?? (moved ? providers[own].baseUrl : sharedUrl(variables));
  return { provider: own ?? variables.LLM_PROVIDER ?? providerAt(baseUrl), baseUrl };
}

function modelOf(variables: TierVariables, tier: Tier): string | undefined {
  const other = tier === 'fast' ? 'strong' : 'fast';
  const { provider, baseUrl } = placeOf(variables, tier);
  const together = placeOf(variables, other).baseUrl === baseUrl;
  return (
    ownValue(variables, 'LLM_MODEL', tier) ??
    variables.LLM_MODEL ??
    (provider && providers[provider].models?.[tier]) ??
    (together ? ownValue(variables, 'LLM_MODEL', other) : undefined)
  );
}

function keyFor(variables: TierVariables, { tier, baseUrl }: Endpoint): string | undefined {
  const shared = sameOrigin(sharedUrl(variables), baseUrl) ? variables.LLM_API_KEY : undefined;
  return ownValue(variables, 'LLM_API_KEY', tier) ?? shared;
}

/** Like the shared key, the shared mark does not pass to a tier that is somewhere else. */
export function isMarkedInternal(variables: TierVariables, { tier, baseUrl }: Endpoint): boolean {
  const shared = sameOrigin(sharedUrl(variables), baseUrl) && variables.LLM_INTERNAL === true;
  return ownValue(variables, 'LLM_INTERNAL', tier) ?? shared;
}

export function sameOrigin(one: string | undefined, other: string): boolean {
  return one !== undefined && new URL(one).origin === new URL(other).origin;
}
