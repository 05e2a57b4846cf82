import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '#errors';
import { eventually } from '../support/eventually.js';
import { Chance } from './chance.js';
import type { Evidence, Sent } from './checker.js';
import { Cluster } from './cluster.js';
import { gatherEvidence } from './evidence.js';
import { FAULTS, USUAL_REPLY } from './faults.js';
import { insist } from './insist.js';
import { Errand } from './people.js';

export interface Plan {
  readonly seed: string;
  readonly tasks: number;
  /** How often each fault strikes. */
  readonly rounds: number;
  /** The command of another build than the checkout's. */
  readonly release?: string | undefined;
  readonly tell: (line: string) => void;
}

/** Sends tasks in waves, and lets one fault strike each wave while the model is being called. */
export async function faultRun({ seed, tasks, rounds, release, tell }: Plan): Promise<Evidence> {
  const chance = new Chance(seed);
  const faults = Array.from({ length: rounds }, () =>
    chance.shuffled(Object.entries(FAULTS)),
  ).flat();
  const wave = Math.ceil(tasks / faults.length);
  const cluster = await Cluster.start(release);
  try {
    cluster.model.script(USUAL_REPLY);
    await insist(cluster, async ({ catalog }) => {
      await catalog.scenarios.change('article', {
        channels: ['webhook'],
        otherChannels: ['wechat'],
      });
    });

    const sent: Sent[] = [];
    const errands = new Set<Promise<unknown>>();
    let begun = 0;
    for (const [index, [name, strike]] of faults.entries()) {
      const calls = cluster.model.received.length;
      for (const last = Math.round((tasks * (index + 1)) / faults.length); begun < last; begun++) {
        const errand: Promise<unknown> = new Errand(cluster, begun, chance.about(begun), sent)
          .run()
          .catch((error: unknown) => cluster.mishaps.push(`A request got: ${messageOf(error)}`))
          .finally(() => errands.delete(errand));
        errands.add(errand);
      }
      await eventually('the model to be called', () => cluster.model.received.length > calls + 1);
      await sleep(chance.below(wave * 40));
      tell(`${begun} tasks begun, ${errands.size} open: ${name}`);
      await strike(cluster, chance.about(`fault ${index}`));
      // What is left of one wave meets the next fault, as it is approved and delivered.
      while (errands.size > Math.max(wave, 12)) await Promise.race(errands);
    }
    await Promise.all(errands);
    await cluster.endAll();
    return await gatherEvidence(cluster, sent);
  } finally {
    await cluster.close();
  }
}
