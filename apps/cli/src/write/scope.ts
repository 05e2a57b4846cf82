import type { INestApplicationContext } from '@nestjs/common';
import { localPrincipal } from '#access';
import type { Settings } from '#config';
import { withPlatform } from '#platform';
import { TaskScopes, type NewTask } from '#task-api';
import { baseIdOf } from '../knowledge/bases.js';

export interface ScopeOptions {
  readonly base?: string[];
  readonly document?: string[];
  readonly web?: boolean;
  readonly domain?: string[];
  readonly from?: string;
  readonly to?: string;
  readonly confidential?: boolean;
}

type Bounds = Pick<NewTask, 'referenceScope' | 'confidential'>;

/**
 * The request's fields, with bases by id where they were given by name. `isConfidential` counts
 * the marks of bases too, and is needed before any file goes to a parser.
 */
export async function readBounds(
  options: ScopeOptions,
  settings: Settings,
): Promise<{ bounds: Bounds; isConfidential: boolean }> {
  const { base, document: documents, web, domain: domains, from, to, confidential } = options;
  const rest = { documents, web, domains, from, to };
  if (base === undefined && documents === undefined) {
    const isGiven = Object.values(rest).some((value) => value !== undefined);
    const bounds = { referenceScope: isGiven ? rest : undefined, confidential };
    return { bounds, isConfidential: confidential === true };
  }
  return withPlatform(settings, async (context) => {
    const bases = base && (await idsOf(context, base));
    const bounds = { referenceScope: { bases, ...rest }, confidential };
    const settled = await context.get(TaskScopes).forNew(bounds, true, localPrincipal());
    return { bounds, isConfidential: settled.confidential !== null };
  });
}

async function idsOf(context: INestApplicationContext, names: string[]): Promise<string[] | 'all'> {
  return names.includes('all') ? 'all' : Promise.all(names.map((name) => baseIdOf(context, name)));
}
