import { isOutdated, latest, revisionsOf, type Task } from '#tasks';
import { hashValue } from '#text';
import type { Finding } from '../checks/finding.js';
import { actionKeys, type Design } from '../parts/design.js';
import { slots } from '../parts/slots.js';

export const ARCHITECTURE = 'architecture';
export const CRITIC = 'critic';

/** What a critic reads under a subject, which is `architecture` or an action's key. */
export const keysUnder = (subject: string): string[] =>
  subject === ARCHITECTURE ? ['skeleton', 'topology', 'behaviour'] : [subject];

export const subjectsIn = (design: Design): string[] => [
  ARCHITECTURE,
  ...actionKeys(design.all('action')),
];

export const originsOf = (task: Task, subject: string): string =>
  keysUnder(subject)
    .map((key) => latest(task, slots.part(key))?.content.origin)
    .join();

export function isUnread(task: Task, subject: string): boolean {
  const slot = slots.critique(subject);
  return latest(task, slot)?.content.of !== originsOf(task, subject) || isOutdated(task, slot);
}

/** A critic's findings on parts that have not changed since. */
export function adviceOn(task: Task, design: Design, subject: string): Finding[] {
  const { findings = [] } = latest(task, slots.critique(subject))?.content ?? {};
  return findings
    .filter(({ key, on }) => hashValue(design.bodies.get(key)) === on)
    .map(({ on: _on, ...finding }) => finding);
}

/** A repair has read the advice and seen no reason to act on it. */
export const isDeclined = (task: Task, { key, code, message }: Finding): boolean =>
  revisionsOf(task, slots.repair(key)).some(
    ({ content: { task: asked, refusal } }) =>
      refusal === null &&
      asked.findings.some((one) => one.code === code && one.message === message),
  );
