import { inParallel, takeTurn, TaskFailure } from '#engine';
import { describeIssues } from '#errors';
import { latest, required } from '#tasks';
import type { Place } from '../kinds/kinds.js';
import { fingerprintOf, followed } from '../parts/cascade.js';
import { designOf, revisionsAt } from '../parts/read-design.js';
import { slots } from '../parts/slots.js';
import { placeAt, settingsIn, type Node } from './node.js';

/** A reply is within its own limits, and can still pass the part's once the plan is added to it. */
function asPart({ kind, key }: Place, body: unknown): unknown {
  const parsed = kind.contract.safeParse(body);
  if (parsed.success) return parsed.data;
  const why = describeIssues(parsed.error.issues);
  throw new TaskFailure('over_limit', `The architecture asks too much of ${key}: ${why}. Edit it.`);
}

/** One call for each part, side by side. Each is saved as it arrives. */
export const design: Node = async (run, { keys }) => {
  const { task } = run;
  const current = designOf(task);
  await inParallel(keys.map(placeAt), async (place) => {
    await takeTurn();
    const { kind, id, key } = place;
    const [slot, from] = [slots.part(key), revisionsAt(task, kind.reads(current, id))];
    const origin = (latest(task, slot)?.revision ?? 0) + 1;
    const question = {
      language: current.given.language,
      ...kind.ask(current, id, run.room(kind.agent)),
    };
    const { output, step } = await run.trace(kind.agent, question, `Designing ${key}`);
    const body = asPart(place, kind.assemble ? kind.assemble(output, current, id) : output);
    const fingerprint = fingerprintOf(place, current, settingsIn(run));
    run.save({
      slot,
      content: { body, fingerprint, origin, held: false, settled: kind.settled?.(current, id) },
      by: kind.agent.role,
      step,
      from,
    });
  });
  return { designed: keys.length };
};

/** Carries a change in the architecture into parts, with no call. */
export const follow: Node = async (run, { keys }) => {
  const { task } = run;
  const current = designOf(task);
  for (const place of keys.map(placeAt)) {
    const { kind, id, key } = place;
    const slot = slots.part(key);
    const part = followed(place, required(task, slot).content, current);
    const fingerprint = { ...part.fingerprint, ...settingsIn(run)(kind) };
    const content = { ...part, body: asPart(place, part.body), fingerprint };
    run.save({
      slot,
      content,
      by: kind.agent.role,
      from: revisionsAt(task, kind.reads(current, id)),
    });
  }
  return { 'brought into line': keys.length };
};
