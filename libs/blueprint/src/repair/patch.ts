import { applyPatch, Pointer, type Operation } from 'rfc6902';
import { z } from 'zod';
import { describeIssues } from '#errors';

const MOST_OPERATIONS = 100;

export const Patch = z
  .array(
    z.strictObject({
      op: z.enum(['add', 'replace', 'remove']),
      path: z.string().max(200),
      value: z.unknown().optional(),
    }),
  )
  .max(MOST_OPERATIONS)
  .describe('JSON Patch (RFC 6902), without move, copy and test.');
export type Patch = z.infer<typeof Patch>;

/** The terms on which a patch is taken. */
export interface Bounds {
  /** The revision that it is written against. */
  readonly base: number;
  readonly allowed: readonly string[];
  readonly forbidden: readonly string[];
}

export type Patched<Body> =
  | { readonly body: Body }
  | {
      readonly refused: 'stale' | 'out_of_bounds' | 'inapplicable' | 'off_contract';
      readonly message: string;
    };

const isWithin = (path: string, outer: string): boolean =>
  path === outer || path.startsWith(`${outer}/`);

/** All of the patch or none of it. `current` is left as it is. */
export function applyWithin<Body>(
  current: { readonly revision: number; readonly body: Body },
  { base, allowed, forbidden }: Bounds,
  patch: Patch,
  contract: z.ZodType<Body>,
): Patched<Body> {
  if (base !== current.revision) {
    return {
      refused: 'stale',
      message: `it is for revision ${base}, and the artifact is at ${current.revision}`,
    };
  }
  const body: unknown = JSON.parse(JSON.stringify(current.body));
  for (const operation of patch) {
    const { op, path } = operation;
    const isClosed = forbidden.some((one) => isWithin(path, one) || isWithin(one, path));
    if (isClosed || !allowed.some((one) => isWithin(path, one))) {
      return {
        refused: 'out_of_bounds',
        message: `${path || 'the whole'} may not be changed, only ${allowed.join(', ')}`,
      };
    }
    if (!applies(body, operation)) {
      const why = op !== 'remove' && !('value' in operation) ? 'has no value' : 'leads nowhere';
      return { refused: 'inapplicable', message: `${op} at ${path} ${why}` };
    }
  }
  const parsed = contract.safeParse(body);
  return parsed.success
    ? { body: parsed.data }
    : { refused: 'off_contract', message: describeIssues(parsed.error.issues) };
}

function applies(body: unknown, operation: Patch[number]): boolean {
  return (
    isPlaceIn(body, operation) &&
    applyPatch(body, [JSON.parse(JSON.stringify(operation)) as Operation])[0] === null
  );
}

/**
 * The library follows inherited names into the built-ins that the whole process shares. It also
 * reads a name in a list as index 0, and any large index as the end.
 */
function isPlaceIn(body: unknown, { op, path }: Patch[number]): boolean {
  const tokens = Pointer.fromJSON(path).tokens.slice(1);
  let here = body;
  for (const [at, token] of tokens.entries()) {
    if (typeof here !== 'object' || here === null) return false;
    const mayBeNew = op === 'add' && at === tokens.length - 1;
    if (Array.isArray(here)) {
      if (mayBeNew && (token === '-' || token === String(here.length))) return true;
      if (!/^\d+$/.test(token)) return false;
    }
    if (!Object.hasOwn(here, token)) return mayBeNew && !Array.isArray(here) && !(token in here);
    here = (here as Record<string, unknown>)[token];
  }
  return true;
}
