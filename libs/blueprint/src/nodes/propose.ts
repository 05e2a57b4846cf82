import { inParallel, type Run } from '#engine';
import { hashValue } from '#text';
import { agents } from '../agents/agents.js';
import { sections, system } from '../agents/describe.js';
import { idsOf } from '../contracts/attributes.js';
import type { Request } from '../editing/proposals.js';
import { placesIn } from '../kinds/kinds.js';
import { COMPILED } from '../package/compile.js';
import type { Design } from '../parts/design.js';
import { designOf, revisionsAt } from '../parts/read-design.js';
import { slots, type Proposal } from '../parts/slots.js';
import { askForPatch } from '../repair/ask-for-patch.js';
import { applyWithin } from '../repair/patch.js';
import { boundsOn, MOST_ATTEMPTS } from '../repair/repair-task.js';
import { placeAt } from './node.js';

/** Turns a request in words into patches. It changes nothing: a person has yet to confirm them. */
export async function propose(run: Run, request: Request): Promise<string> {
  const design = designOf(run.task);
  const { id: answers, instruction } = request;
  const from = revisionsAt(run.task, [...design.bodies.keys()]);
  const keys = request.keys ?? (await triage(run, design, instruction));
  const drafts = await inParallel(keys, (key) => draft(run, design, key, instruction));
  const fault = drafts.find((one) => typeof one === 'string');
  // Half of what was asked for could be worse than none.
  const changes = fault ? [] : drafts.flatMap((one) => (typeof one === 'string' ? [] : one));
  const refusal = fault ?? (changes.length === 0 ? 'the model found nothing to change' : null);
  const content = { answers, instruction, changes, refusal };
  run.save({
    slot: slots.proposal,
    content,
    by: 'repair',
    from: from.filter(({ key }) => keys.includes(key)),
  });
  return refusal
    ? `Proposed no change: ${refusal}`
    : `Proposed a change to ${changes.map(({ key }) => key).join(', ')}`;
}

async function triage(run: Run, design: Design, instruction: string): Promise<string[]> {
  const places = placesIn(design).filter(
    ({ kind, key }) => COMPILED.includes(kind.name) && design.bodies.has(key),
  );
  const keys = places.map(({ key }) => key);
  const lines = places.map(({ kind, id, key }) => {
    const entity = kind.name === 'entity' && design.entities.get(id);
    const label = kind.name === 'action' && design.actions.get(id)?.label;
    return entity
      ? `${key} (${entity.label}): ${idsOf(entity.fields).join(', ')}`
      : label
        ? `${key} (${label})`
        : key;
  });
  const material = sections({ System: system(design), Artifacts: lines, Request: instruction });
  const question = { language: design.given.language, material, choices: { keys }, size: 80 };
  const { artifacts } = await run.ask(agents.triage, question, 'Finding where the change begins');
  return keys.filter((key) => artifacts.includes(key));
}

/** Resolves to no change or one, or else to why the patches were refused. */
async function draft(
  run: Run,
  design: Design,
  key: string,
  instruction: string,
): Promise<Proposal['changes'] | string> {
  const place = placeAt(key);
  if (!placesIn(design, [place.kind]).some((one) => one.key === key))
    return `${key} is no longer in the design`;
  const [bounds, body] = [boundsOn(run.task, place), design.bodies.get(key)];
  let lastRefusal: string | null = null;
  for (let number = 1; number <= MOST_ATTEMPTS; number++) {
    const brief = { place, bounds, points: [`A person asks: ${instruction}`], number, lastRefusal };
    const offered = await askForPatch(run, design, brief, `Drafting a change to ${key}`);
    if ('unusable' in offered) return `the model gave no patch for ${key}`;
    const { patch } = offered;
    const outcome = applyWithin<unknown>(
      { revision: bounds.base, body },
      bounds,
      patch,
      place.kind.contract,
    );
    if ('body' in outcome) {
      return hashValue(outcome.body) === hashValue(body)
        ? []
        : [{ key, revision: bounds.base, patch }];
    }
    lastRefusal = outcome.message;
  }
  return `the patches for ${key} were refused (${lastRefusal})`;
}
