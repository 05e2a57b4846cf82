import { z } from 'zod';
import { latest, type Task } from '#tasks';
import { Finding } from '../checks/finding.js';
import { KINDS, placesIn, validate } from '../kinds/kinds.js';
import { compile } from '../package/compile.js';
import { verify } from '../package/verify.js';
import { needOf, type Need } from '../parts/cascade.js';
import type { Design } from '../parts/design.js';
import { designOf } from '../parts/read-design.js';
import { slots, type Part } from '../parts/slots.js';
import { Difference, differences } from '../versions/differences.js';
import type { Changes } from './changes.js';
import { editedParts } from './decider.js';

const keys = (what: string) => z.array(z.string()).describe(what);

export const Preview = z
  .object({
    edited: z.array(z.object({ key: z.string(), differences: z.array(Difference) })),
    designed: keys('A model designs these, for the first time or again.'),
    patched: keys('A model patches these.'),
    followed: keys('The program brings these into line.'),
    removed: keys('These leave the design.'),
    possible: keys(
      'These depend on what a model will write, and are patched if they then fail a check.',
    ),
    unchanged: z.int().describe('How many artifacts stay as they are.'),
    findings: z.array(Finding).describe('What the checks find just after the change.'),
    calls: z.int().describe('The model calls that it takes at least.'),
  })
  .meta({ id: 'BlueprintPreview' });
export type Preview = z.infer<typeof Preview>;

function withParts(task: Task, parts: ReadonlyMap<string, Part>): Task {
  const artifacts = new Map(task.artifacts);
  for (const [key, content] of parts) {
    const saved = latest(task, slots.part(key));
    if (saved) artifacts.set(key, [{ ...saved, content }]);
  }
  return { ...task, artifacts };
}

/** Goes down the kinds as a run would, doing only what a program can. */
function cascade(task: Task): { design: Design; needs: Map<string, Need> } {
  let design = designOf(task);
  const needs = new Map<string, Need>();
  for (const kind of KINDS) {
    const followed: [string, unknown][] = [];
    for (const place of placesIn(design, [kind])) {
      const [need, body] = [needOf(task, design, place), design.get(kind.name, place.id)];
      if (need) needs.set(place.key, need);
      if (need === 'follow' && body) followed.push([place.key, kind.follow?.(body, design)]);
    }
    if (followed.length > 0) design = design.with(followed);
  }
  return { design, needs };
}

/** What a change would set off. It is pure, and calls no model. */
export function previewOf(task: Task, changes: Changes): Preview {
  const parts = editedParts(task, changes);
  const before = designOf(task);
  const { design, needs } = cascade(withParts(task, parts));
  const needing = (need: Need): string[] =>
    [...needs].flatMap(([key, one]) => (one === need ? key : []));
  const designed = needing('design');
  const found = validate(design).filter(({ key }) => !designed.includes(key));
  const isSettled = found.length === 0 && designed.length + needing('patch').length === 0;
  const findings = isSettled ? [...verify(compile(design)).findings] : found;
  const patched = [...new Set([...needing('patch'), ...findings.map(({ key }) => key)])];

  const places = placesIn(design);
  const open = new Set([...designed, ...patched]);
  const possible: string[] = [];
  // An action that is yet to be designed is in no part's list of what it reads.
  const ahead = designed.flatMap(
    (key) => design.plannedActions.get(key.replace(/^action:/, '')) ?? [],
  );
  const awaited = ahead.flatMap(({ target, actors }) => [
    `pages:${target}`,
    ...actors.map((one) => `role:${one}`),
  ]);
  for (const { kind, id, key } of places) {
    if (
      open.has(key) ||
      !(awaited.includes(key) || kind.reads(design, id).some((one) => open.has(one)))
    )
      continue;
    possible.push(key);
    open.add(key);
  }
  const kept = new Set(places.map(({ key }) => key));
  return {
    edited: [...parts].map(([key, { body }]) => ({
      key,
      differences: differences(before.bodies.get(key), body),
    })),
    designed,
    patched,
    followed: needing('follow'),
    removed: placesIn(before).flatMap(({ key }) => (kept.has(key) ? [] : key)),
    possible,
    unchanged: [...kept].filter((key) => !open.has(key) && !parts.has(key) && !needs.has(key))
      .length,
    findings,
    // An action is read by its critic too.
    calls:
      designed.length + designed.filter((key) => key.startsWith('action:')).length + patched.length,
  };
}
