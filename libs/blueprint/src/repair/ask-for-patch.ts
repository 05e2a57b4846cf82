import { TaskFailure, type Run } from '#engine';
import { estimateTokens } from '#text';
import { agents } from '../agents/agents.js';
import { sections, withPointers } from '../agents/describe.js';
import { sketchOf } from '../agents/sketch.js';
import type { Place } from '../kinds/kinds.js';
import type { Design } from '../parts/design.js';
import type { Bounds, Patch } from './patch.js';

const PATCH_TOKENS = 500;
/** The rest wait for the next attempt, so that the call stays small. */
const MOST_POINTS = 12;

export interface Brief {
  readonly place: Place;
  readonly bounds: Bounds;
  readonly points: readonly string[];
  /** Keeps each try's prompt distinct, or the log would give the same reply again. */
  readonly number: number;
  readonly lastRefusal: string | null;
}

export type Offered = { patch: Patch; step: string } | { unusable: string };

export async function askForPatch(
  run: Run,
  design: Design,
  brief: Brief,
  purpose: string,
): Promise<Offered> {
  const { place, bounds, points, number, lastRefusal } = brief;
  const { kind, id, key } = place;
  const request = sections({
    [`Artifact ${key}`]: `\n${withPointers(design.bodies.get(key)).join('\n')}`,
    'It must keep this shape': sketchOf(kind.contract),
    'Paths that may change': bounds.allowed.join(', '),
    [`Points for patch ${number}`]: points.slice(0, MOST_POINTS),
    'The last patch was refused': lastRefusal ?? undefined,
  });
  const { material } = kind.ask(design, id, run.room(agents.repair) - estimateTokens(request));
  const question = {
    language: design.given.language,
    material: `${material}\n\n${request}`,
    size: PATCH_TOKENS,
  };
  try {
    const { output, step } = await run.trace(agents.repair, question, purpose);
    return { patch: output.patch, step };
  } catch (error) {
    // That too is a failure to meet a contract, and so a matter for a person.
    if (error instanceof TaskFailure && error.code === 'unusable_reply')
      return { unusable: error.message };
    throw error;
  }
}
