import type { ZodType } from 'zod';

export type RefusalKind =
  | 'invalid'
  | 'unauthenticated'
  | 'forbidden'
  | 'not_found'
  | 'gone'
  | 'conflict'
  | 'too_large'
  | 'key_reused'
  | 'unavailable'
  | 'untrusted_log';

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
