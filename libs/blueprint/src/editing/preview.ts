import { z } from 'zod';
import { latest, required, type Task } from '#tasks';
import { Finding } from '../checks/finding.js';
import { KINDS, placesIn, validate } from '../kinds/kinds.js';
import { compile } from '../package/compile.js';
import { verify } from '../package/verify.js';
import { followed, needOf, type Need } from '../parts/cascade.js';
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
function cascade(edited: Task): { design: Design; needs: (readonly [string, Need])[] } {
  let [task, design] = [edited, designOf(edited)];
  const needs: (readonly [string, Need])[] = [];
  for (const kind of KINDS) {
    const places = placesIn(design, [kind]);
    const parts = new Map<string, Part>();
    for (const place of places.filter((one) => needOf(task, design, one) === 'follow')) {
      parts.set(place.key, followed(place, required(task, slots.part(place.key)).content, design));
      needs.push([place.key, 'follow']);
    }
    if (parts.size > 0) {
      task = withParts(task, parts);
      design = designOf(task);
    }
    for (const place of places) {
      const need = needOf(task, design, place);
      if (need) needs.push([place.key, need]);
    }
  }
  return { design, needs };
}

/** What a change would set off. It is pure, and calls no model. */
export function previewOf(task: Task, changes: Changes): Preview {
  const parts = editedParts(task, changes);
  const before = designOf(task);
  const { design, needs } = cascade(withParts(task, parts));
  const needing = (need: Need): string[] =>
    needs.flatMap(([key, one]) => (one === need ? key : []));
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
  const touched = new Set([...open, ...parts.keys(), ...needing('follow')]);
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
    unchanged: [...kept].filter((key) => !touched.has(key)).length,
    findings,
    // An action is read by its critic too.
    calls:
      designed.length + designed.filter((key) => key.startsWith('action:')).length + patched.length,
  };
}
