import { z } from 'zod';
import { groupBy } from '#research';
import type { Action } from '../contracts/action.js';
import { attributeAt, splitPath, type Attribute } from '../contracts/attributes.js';
import type { Journey } from '../contracts/experience.js';
import { specsOf, type Package } from '../contracts/package.js';
import { perform, programOf, type Program } from './perform.js';
import { EMPTY } from './records.js';
import { landmarksOf, samplesFor, TODAY, type Landmarks } from './samples.js';
import type { Value } from './values.js';

export const Walk = z.object({
  role: z.string(),
  journey: z.string(),
  steps: z
    .array(z.object({ role: z.string(), action: z.string(), record: z.string() }))
    .describe('Those that were completed.'),
  prepared: z.array(z.string()).describe('The actions that made its sample records.'),
  blocked: z.string().nullable().describe('Why the next step was refused.'),
});
export type Walk = z.infer<typeof Walk>;

/** How many sets of samples are tried before a journey counts as blocked. */
const MOST_TRIES = 400;

interface World extends Program {
  readonly landmarks: Landmarks;
  readonly creations: ReadonlyMap<string, readonly Action[]>;
}

class Blocked extends Error {}

/** Walks every journey from an empty store. Pure, and the same for the same package. */
export function dryRun(built: Package): Walk[] {
  const program = programOf(built);
  const creating = [...program.actions.values()].filter(({ kind }) => kind === 'create');
  const creations = new Map(
    groupBy(creating, ({ target }) => target).map((all) => [all[0]?.target ?? '', all]),
  );
  const world = { ...program, creations, landmarks: landmarksOf(program) };
  return specsOf(built, 'journey').map((journey) => {
    const { steps, prepared, blocked } = bestTrial(world, journey);
    return { role: journey.role, journey: journey.id, steps, prepared: [...prepared], blocked };
  });
}

/** An unlucky sample must not count against a journey, so samples are varied while that helps. */
function bestTrial(world: World, journey: Journey): Trial {
  let best = new Trial(world, journey, new Map());
  const variations = function* ({ offered, picks }: Trial): Iterable<Map<string, number>> {
    for (const [name, count] of [...offered].reverse()) {
      for (let pick = 0; pick < count; pick++) {
        if (pick !== (picks.get(name) ?? 0)) yield new Map(picks).set(name, pick);
      }
    }
  };
  let tries = 0;
  for (let before; best.blocked !== null && best !== before;) {
    before = best;
    for (const picks of variations(before)) {
      if (++tries > MOST_TRIES) return best;
      const trial = new Trial(world, journey, picks);
      const gain = trial.steps.length - best.steps.length || trial.passed - best.passed;
      if (gain <= 0) continue;
      best = trial;
      break;
    }
  }
  return best;
}

/**
 * One walk with one set of samples. A step is on the newest record of its entity. Where there is
 * none, one is made by an action that creates it, so every sample is a record that could exist.
 */
class Trial {
  readonly steps: Walk['steps'] = [];
  readonly prepared = new Set<string>();
  /** By name, how many values each sample could have taken. */
  readonly offered = new Map<string, number>();
  blocked: string | null = null;
  /** How many checks held in the action that was refused. */
  passed = 0;
  private store = EMPTY;
  private serial = 0;

  constructor(
    private readonly world: World,
    journey: Journey,
    readonly picks: ReadonlyMap<string, number>,
  ) {
    try {
      for (const { role, action } of journey.steps) {
        this.passed = 0;
        this.steps.push({ role, action, record: this.take(role, action, []) });
      }
    } catch (error) {
      if (!(error instanceof Blocked)) throw error;
      this.blocked = error.message;
    }
  }

  /** `making` holds the entities whose samples are waiting for this. */
  private take(role: string, id: string, making: readonly string[]): string {
    const action = this.world.actions.get(id);
    if (!action) throw new Blocked(`There is no action ${id}.`);
    const isNew = action.kind === 'create';
    const record = isNew
      ? undefined
      : (this.newest(action.target) ?? this.make(action.target, making));
    const inputs = Object.fromEntries(
      action.inputs.map(({ field }) => [field, this.sample(action, field, making)]),
    );
    const outcome = perform(this.world, this.store, {
      role,
      action: id,
      record,
      inputs,
      today: TODAY,
    });
    if (making.length === 0 || 'refused' in outcome) {
      // Getting past the making of samples is progress too.
      this.passed = outcome.passed - making.length * 1000;
    }
    if ('refused' in outcome) {
      const purpose = making.length > 0 ? `, which makes the sample ${action.target},` : '';
      throw new Blocked(`${id}${purpose} is refused: ${outcome.message}`);
    }
    this.store = outcome.store;
    if (making.length > 0) this.prepared.add(id);
    return outcome.record;
  }

  private sample(action: Action, field: string, making: readonly string[]): Value {
    const entity = this.world.entities.get(action.target);
    const attribute = entity && attributeAt(entity, field, this.world.entities);
    const name = `${action.id}.${field}`;
    if (!attribute) return null;
    if (attribute.to) return this.reference(name, attribute, uses(action, field), making);
    const near = this.world.landmarks.get(attribute) ?? [];
    return this.pick(name, samplesFor(attribute, near, ++this.serial)) ?? null;
  }

  private reference(
    name: string,
    { to = '', required }: Attribute,
    isUsed: boolean,
    making: readonly string[],
  ): Value {
    const way = this.pick(name, ['newest', 'new', ...(required ? [] : ['none'])]);
    const newest = way === 'newest' ? this.newest(to) : undefined;
    const isWanted = way === 'new' || (way === 'newest' && (required || isUsed));
    return newest ?? (isWanted && !making.includes(to) ? this.make(to, making) : null);
  }

  private make(entity: string, making: readonly string[]): string {
    const action = this.pick(entity, this.world.creations.get(entity) ?? []);
    if (!action) throw new Blocked(`No action creates a ${entity}.`);
    return this.take(action.actors[0] ?? '', action.id, [...making, entity]);
  }

  private newest(entity: string): string | undefined {
    return [...this.store.rows].findLast(([, row]) => row.entity === entity)?.[0];
  }

  private pick<One>(name: string, choices: readonly One[]): One | undefined {
    this.offered.set(name, choices.length);
    return choices[this.picks.get(name) ?? 0];
  }
}

function uses({ inputs, preconditions, effects, transitions }: Action, relation: string): boolean {
  return (
    inputs.some(({ field, stored }) => field === relation && !stored) ||
    transitions.some(({ on }) => on === relation) ||
    [...preconditions, ...effects].some(({ field }) => splitPath(field).on === relation)
  );
}
