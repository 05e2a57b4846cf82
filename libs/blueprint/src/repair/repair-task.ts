import { z } from 'zod';
import { inheritedRevision, isPerson, required, revisionsOf, type Task } from '#tasks';
import { CODES } from '../checks/codes.js';
import { Finding } from '../checks/finding.js';
import { placeOf, type Place } from '../kinds/kinds.js';
import { slots } from '../parts/slots.js';
import type { Bounds } from './patch.js';

export const MOST_ATTEMPTS = 3;

/** Opened when the attempts are used up. Approving it grants as many again. */
export const REPAIR_GATE = 'repair_escalation';

export const RepairTask = z.object({
  key: z.string(),
  base: z.int().describe('The revision that the patch has to be written against.'),
  allowed: z.array(z.string()).readonly(),
  forbidden: z.array(z.string()).readonly(),
  findings: z.array(Finding).describe('None if it is the plan that has changed.'),
  round: z.string().describe('Attempts are counted by this.'),
  attempt: z.int(),
});
export type RepairTask = z.infer<typeof RepairTask>;

/** With no findings, all of the part is open but what is fixed. */
export function boundsOn(
  task: Task,
  { kind, key }: Place,
  findings: readonly Finding[] = [],
): Bounds {
  const { revision, content } = required(task, slots.part(key));
  const forbidden = kind.fixed ?? [];
  const open =
    findings.length > 0
      ? findings.flatMap(({ code, path }) => [`/${path.split('/')[1]}`, ...CODES[code].also])
      : Object.keys(content.body as object).map((name) => `/${name}`);
  return {
    base: revision,
    allowed: [...new Set(open)].filter((one) => !forbidden.includes(one)),
    forbidden,
  };
}

/** It rises when a person edits the design or asks for more attempts. */
export function epochOf(task: Task): number {
  const edits = [...task.artifacts].flatMap(([key, all]) =>
    placeOf(key) ? all.filter(({ author }) => isPerson(author)) : [],
  );
  const grants = task.decisions.filter(
    ({ kind, action }) => kind === REPAIR_GATE && action === 'approve',
  );
  return edits.length + grants.length;
}

/** `cause` names the check and the epoch. Each has its own attempts on each design of a part. */
export function repairTask(
  task: Task,
  place: Place,
  cause: string,
  findings: Finding[],
): RepairTask {
  const { key } = place;
  const { origin, settled = {} } = required(task, slots.part(key)).content;
  const round = `${cause}@${origin}`;
  const slot = slots.repair(key);
  const own = revisionsOf(task, slot).slice(inheritedRevision(task, slot));
  const attempt = own.filter(({ content }) => content.task.round === round).length + 1;
  const bounds = boundsOn(task, place, findings);
  // The program has carried the plan in, and a model must not take it out again.
  const closed = Object.keys(findings.length > 0 ? {} : settled).map((name) => `/${name}`);
  const allowed = bounds.allowed.filter((one) => !closed.includes(one));
  return { key, ...bounds, allowed, findings, round, attempt };
}
