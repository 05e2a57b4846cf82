export interface Finding {
  readonly check: string;
  /** Only `failed` keeps the product from working. */
  readonly status: 'ok' | 'warning' | 'failed' | 'skipped';
  readonly detail: string;
  readonly fix?: string;
}

/** Something that may be wrong, and what to do if it is. */
export type Rule = readonly [
  isSo: boolean,
  status: 'warning' | 'failed',
  detail: string,
  fix: string,
];

/** The rules that apply or, if none does, that all is well. */
export function findingsOf(check: string, rules: readonly Rule[], well: string): Finding[] {
  const found = rules.flatMap(([isSo, status, detail, fix]) =>
    isSo ? { check, status, detail, fix } : [],
  );
  return found.length > 0 ? found : [{ check, status: 'ok', detail: well }];
}
