import { inheritedRevision, isOutdated, latest, type Task } from '#tasks';
import { hashValue } from '#text';
import type { Kind } from '../kinds/kind.js';
import type { Place } from '../kinds/kinds.js';
import type { Design } from './design.js';
import { merged, type Properties } from './merge.js';
import { contractHash, evidenceHash, inputsHash } from './read-design.js';
import { slots, type Fingerprint, type Part } from './slots.js';

/** The prompt and model that a kind is made with. Only a running task knows them. */
export type Settings = (kind: Kind) => Pick<Fingerprint, 'prompt' | 'model'>;

/** `follow` is done by program, and `patch` by a repair. */
export type Need = 'design' | 'follow' | 'patch';

export const fingerprintOf = (place: Place, design: Design, settings: Settings): Fingerprint => ({
  inputs: inputsHash(place, design),
  evidence: evidenceHash(place, design),
  contract: contractHash(place.kind),
  ...settings(place.kind),
});

/** What a part needs for its fingerprint to be current. */
export function needOf(
  task: Task,
  design: Design,
  place: Place,
  settings?: Settings,
): Need | undefined {
  const { kind, key } = place;
  const slot = slots.part(key);
  const saved = latest(task, slot);
  if (!saved || !design.bodies.has(key)) return 'design';
  const { fingerprint, held } = saved.content;
  const hasNewPlan = fingerprint.inputs !== inputsHash(place, design);
  const isBehind = hashValue(saved.content.settled) !== hashValue(kind.settled?.(design, place.id));
  const hasNews = hasNewPlan || fingerprint.evidence !== evidenceHash(place, design);
  const lesser = isBehind ? 'follow' : hasNews ? 'patch' : undefined;
  if (held) return lesser;

  // Of what a fork inherits, its own plan says what the other prompts and models put out of date.
  const now = saved.revision > inheritedRevision(task, slot) ? settings?.(kind) : undefined;
  const isRecast = now && (now.prompt !== fingerprint.prompt || now.model !== fingerprint.model);
  if (isRecast || isOutdated(task, slot) || fingerprint.contract !== contractHash(kind))
    return 'design';
  if (!hasNewPlan) return lesser;
  return kind.follow ? 'follow' : kind.isPatched ? 'patch' : 'design';
}

/** The part with the architecture's changes made in it. A person's edits to the rest stay. */
export function followed(place: Place, part: Part, design: Design): Part {
  const { kind, id } = place;
  const [old, settled] = [design.get(kind.name, id), kind.settled?.(design, id)];
  const body =
    old && kind.follow && !part.held
      ? kind.follow(old, design)
      : merged(old as Properties, part.settled ?? {}, settled ?? {});
  // An action's inputs and rules may not suit its new plan, so that stays due for a patch.
  const inputs = kind.follow ? inputsHash(place, design) : part.fingerprint.inputs;
  return { ...part, body, settled, fingerprint: { ...part.fingerprint, inputs } };
}
