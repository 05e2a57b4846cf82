import { z } from 'zod';
import { shortened } from '#text';
import { CODES, type Code } from './codes.js';

export const Finding = z.object({
  code: z.enum(Object.keys(CODES) as Code[]),
  key: z.string().describe('The artifact that has to change.'),
  path: z.string().describe('A JSON Pointer into it.'),
  message: z.string(),
});
export type Finding = z.infer<typeof Finding>;

const MOST_CHOICE_CHARACTERS = 600;

/** Collects the findings in one artifact. */
export class Report {
  readonly findings: Finding[] = [];

  constructor(private readonly key: string) {}

  add(code: Code, path: string, message: string): void {
    this.findings.push({ code, key: this.key, path, message });
  }

  /** Reports a name that is not among those known, with the ones that would do. */
  known(
    code: Code,
    path: string,
    name: string,
    all: ReadonlyMap<string, unknown> | readonly string[],
  ): boolean {
    if ('has' in all ? all.has(name) : all.includes(name)) return true;
    const names = ('has' in all ? [...all.keys()] : all).join(', ');
    const remedy = names
      ? `Choose from: ${shortened(names, MOST_CHOICE_CHARACTERS)}`
      : 'There are none';
    this.add(code, path, `"${name}" is unknown here. ${remedy}.`);
    return false;
  }

  distinct(code: Code, path: string, names: readonly string[], seen = new Set<string>()): void {
    for (const [index, name] of names.entries()) {
      if (seen.has(name)) this.add(code, `${path}/${index}`, `"${name}" is there twice.`);
      seen.add(name);
    }
  }
}
