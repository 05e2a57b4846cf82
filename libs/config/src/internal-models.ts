import { z } from 'zod';
import { isMarkedInternal, missingForModels, toModelAccess } from './endpoints.js';
import type { Endpoint, Endpoints, ModelAccess } from './endpoints.js';
import { tiers } from './providers.js';
import { TierVariables } from './tier-variables.js';

const PREFIX = 'INTERNAL_';

const NAMES = Object.keys(TierVariables.shape) as (keyof TierVariables)[];

/** A second pair of tiers, for confidential tasks. Their name is their mark. */
export const InternalVariables = z.object(
  Object.fromEntries(
    NAMES.filter((name) => !name.startsWith('LLM_INTERNAL')).map((name) => [
      PREFIX + name,
      TierVariables.shape[name],
    ]),
  ) as object,
);

/** Under the names of the first pair, so that both are read by the same rules. */
function secondPair(variables: object): TierVariables {
  const given = variables as Record<string, unknown>;
  return Object.fromEntries(NAMES.map((name) => [name, given[PREFIX + name]]));
}

export function missingForInternal(given: object): string[] {
  const { data } = InternalVariables.safeParse(given);
  const faults = data ? missingForModels(secondPair(data)) : [];
  return faults.map((fault) => fault.replaceAll('LLM_', `${PREFIX}LLM_`));
}

export interface Models extends ModelAccess {
  /** What confidential tasks run on. Null if no endpoint is marked internal. */
  readonly internal: Endpoints | null;
  /** Every endpoint that is set, with its key and its mark. */
  readonly configured: readonly {
    readonly endpoint: Endpoint;
    readonly apiKey: string | undefined;
    readonly isInternal: boolean;
  }[];
  /** Every key that was given, used or not, for redaction. */
  readonly secrets: readonly string[];
}

export function toModels(variables: TierVariables): Models {
  const others = secondPair(variables);
  const [first, second] = [toModelAccess(variables), toModelAccess(others)];
  const configured = [first, second].flatMap(({ endpoint: pair, apiKeys }, index) =>
    (pair ? tiers.map((tier) => pair[tier]) : []).map((endpoint) => ({
      endpoint,
      apiKey: apiKeys[endpoint.tier],
      isInternal: index > 0 || isMarkedInternal(variables, endpoint),
    })),
  );
  // Where only one tier is internal, it does the work of both.
  const [fast, strong = fast] = configured.flatMap((one) => (one.isInternal ? one.endpoint : []));
  return {
    // With a model set, no task may quietly get the extractive writer.
    ...(first.endpoint ? first : second),
    internal: second.endpoint ?? (fast && strong ? { fast, strong } : null),
    configured,
    secrets: [variables, others]
      .flatMap((one) => [one.LLM_API_KEY, one.LLM_API_KEY_FAST, one.LLM_API_KEY_STRONG])
      .filter((key) => key !== undefined),
  };
}
