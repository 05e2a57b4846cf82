import type { ZodType } from 'zod';

/** Why a request can be refused. Each kind has an HTTP status of its own. */
export const REFUSALS = {
  invalid: 'The input is wrong, or has an unknown field.',
  unauthenticated: 'The credential is missing, wrong, expired or revoked.',
  forbidden: "The caller's roles, or the approval rule, do not allow it.",
  not_found: 'There is no such thing, or the caller may not see it.',
  conflict: 'It does not fit the present state, such as an approval that is no longer open.',
  gone: 'It was erased.',
  too_large: 'The input is over a limit.',
  key_reused: 'The `Idempotency-Key` was used for another request.',
  untrusted_log: 'An event that it needs was changed outside Imprimatur.',
  unavailable: 'The server is overloaded, a projection is behind, or a service is away.',
} as const;

export type RefusalKind = keyof typeof REFUSALS;

/** A request that cannot be met, for a reason that is safe and useful to tell the caller. */
export class Refusal extends Error {
  override readonly name: string = 'Refusal';

  constructor(
    readonly kind: RefusalKind,
    message: string,
  ) {
    super(message);
  }
}

/** A queue is full. The same request is likely to be taken after `seconds`. */
export class Overloaded extends Refusal {
  constructor(
    what: string,
    readonly seconds: number,
  ) {
    super('unavailable', `Too many ${what}. Try again in ${seconds} s.`);
  }
}

export interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

const MAX_ISSUES = 10;
const MAX_ISSUE_LENGTH = 300;

/** One line naming each wrong field. Bounded, since issues can quote what the caller sent. */
export function describeIssues(issues: readonly Issue[]): string {
  const lines = issues.slice(0, MAX_ISSUES).map(({ path = [], message }) => {
    const field = path.map((step) => String(typeof step === 'object' ? step.key : step)).join('.');
    return (field ? `${field}: ${message}` : message).slice(0, MAX_ISSUE_LENGTH).toWellFormed();
  });
  if (issues.length > MAX_ISSUES) lines.push(`and ${issues.length - MAX_ISSUES} more`);
  return lines.join('; ');
}

export function parseOrRefuse<T>(schema: ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (!result.success) throw new Refusal('invalid', describeIssues(result.error.issues));
  return result.data;
}
