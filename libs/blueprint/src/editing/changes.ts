import { z } from 'zod';
import { describeIssues, Refusal } from '#errors';
import { required, type Task } from '#tasks';
import { hashValue, shortened } from '#text';
import { placesIn, type Place } from '../kinds/kinds.js';
import type { Design } from '../parts/design.js';
import { slots } from '../parts/slots.js';
import { applyWithin, Patch } from '../repair/patch.js';
import { boundsOn } from '../repair/repair-task.js';

const Change = z
  .strictObject({
    key: z.string().max(100),
    revision: z.int().describe('The one that you saw. If it has been replaced, the answer is 409.'),
    patch: Patch.optional(),
    body: z
      .record(z.string(), z.unknown())
      .optional()
      .describe('The whole artifact, in place of a patch.'),
  })
  .refine(({ patch, body }) => !patch !== !body, 'must have either a patch or a body');

export const Changes = z
  .strictObject({
    changes: z
      .array(Change)
      .min(1)
      .max(50)
      .refine(
        (all) => new Set(all.map(({ key }) => key)).size === all.length,
        'must name each artifact once',
      ),
  })
  .meta({ id: 'BlueprintChanges' });
export type Changes = z.infer<typeof Changes>;

export function partNamed(design: Design, key: string): Place {
  const place = placesIn(design).find((one) => one.key === key);
  if (place && design.bodies.has(key)) return place;
  throw new Refusal(
    'invalid',
    `key: the design has no artifact "${shortened(key, 100).toWellFormed()}"`,
  );
}

/** The new bodies by key, without those that would be as they are. A person is held to the contracts too. */
export function bodiesAfter(
  task: Task,
  design: Design,
  { changes }: Changes,
): Map<string, unknown> {
  const bodies = new Map<string, unknown>();
  for (const { key, revision: base, patch, body: whole = {} } of changes) {
    const place = partNamed(design, key);
    const { revision, content } = required(task, slots.part(key));
    const bounds = { ...boundsOn(task, place), base };
    const operations = patch ?? toPatch(place, content.body as Record<string, unknown>, whole);
    const outcome = applyWithin<unknown>(
      { revision, body: content.body },
      bounds,
      operations,
      place.kind.contract,
    );
    if (!('body' in outcome)) {
      const kind = outcome.refused === 'stale' ? 'conflict' : 'invalid';
      throw new Refusal(
        kind,
        `The change to ${key} is refused: ${outcome.message.toWellFormed()}.`,
      );
    }
    if (hashValue(outcome.body) !== hashValue(content.body)) bodies.set(key, outcome.body);
  }
  return bodies;
}

function toPatch({ kind, key }: Place, old: Record<string, unknown>, whole: unknown): Patch {
  const parsed = kind.contract.safeParse(whole);
  if (!parsed.success) {
    throw new Refusal(
      'invalid',
      `The change to ${key} is refused: ${describeIssues(parsed.error.issues)}.`,
    );
  }
  return Object.entries(parsed.data as Record<string, unknown>)
    .filter(([name, value]) => hashValue(value) !== hashValue(old[name]))
    .map(([name, value]) => ({ op: 'replace', path: `/${name}`, value }));
}
