import { inParallel, type Product, type Run } from '#engine';
import { latest, required } from '#tasks';
import { hashValue } from '#text';
import { fingerprintOf } from '../parts/cascade.js';
import type { Design } from '../parts/design.js';
import { designOf, revisionsAt } from '../parts/read-design.js';
import { slots } from '../parts/slots.js';
import { askForPatch } from '../repair/ask-for-patch.js';
import { applyWithin } from '../repair/patch.js';
import type { RepairTask } from '../repair/repair-task.js';
import { placeAt, settingsIn, type Node } from './node.js';

const NEW_PLAN =
  'What stands above the artifact has changed since it was made. Add what is now missing, correct what no longer agrees, and remove what no longer belongs.';

export const repair: Node = async (run, { repairs }) => {
  const design = designOf(run.task);
  const applied = (await inParallel(repairs, (one) => attempt(run, design, one))).filter(
    Boolean,
  ).length;
  return { patched: applied, 'patches refused': repairs.length - applied };
};

/** Logs the attempt whatever comes of it, and with it the new revision if the patch is taken. */
async function attempt(run: Run, design: Design, task: RepairTask): Promise<boolean> {
  const { key, findings } = task;
  const place = placeAt(key);
  const from = revisionsAt(run.task, place.kind.reads(design, place.id));
  const last = latest(run.task, slots.repair(key));
  const brief = {
    place,
    bounds: task,
    points:
      findings.length > 0 ? findings.map(({ path, message }) => `${path}: ${message}`) : [NEW_PLAN],
    number: (last?.revision ?? 0) + 1,
    lastRefusal: last?.content.task.base === task.base ? last.content.refusal : null,
  };
  const offered = await askForPatch(
    run,
    design,
    brief,
    `Repairing ${key}, attempt ${task.attempt}`,
  );

  const { revision, content: part } = required(run.task, slots.part(key));
  const { patch = [], step } = 'patch' in offered ? offered : {};
  const outcome =
    'unusable' in offered
      ? { message: offered.unusable }
      : applyWithin<unknown>({ revision, body: part.body }, task, patch, place.kind.contract);
  const refusal = 'body' in outcome ? null : outcome.message;
  const products: Product<unknown>[] = [
    { slot: slots.repair(key), content: { task, patch, refusal }, by: 'repair', step, from: [] },
  ];
  if ('body' in outcome) {
    const content = {
      ...part,
      body: outcome.body,
      fingerprint: fingerprintOf(place, design, settingsIn(run)),
    };
    const isNew = hashValue(content) !== hashValue(part);
    if (isNew) products.push({ slot: slots.part(key), content, by: 'repair', step, from });
  }
  run.saveTogether(products);
  return refusal === null;
}
