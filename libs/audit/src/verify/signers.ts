import { z } from 'zod';
import type { Checkpoint } from '../checkpoints/checkpoint.js';
import { fingerprintOf } from '../keys/signatures.js';

export const SignerRecord = z.object({
  fingerprint: z.string(),
  events: z.int().describe('How many events its latest checkpoint covers.'),
  at: z.string(),
  namedBy: z.string().nullable().describe('The key that handed over to it, if one did.'),
});
export type SignerRecord = z.infer<typeof SignerRecord>;

/** Who signed the checkpoints that held, and which key handed over to which. */
export class Signers {
  /** By key, in the order in which they first signed. */
  private readonly latest = new Map<string, Checkpoint>();
  private readonly predecessors = new Map<string, string>();

  add(checkpoint: Checkpoint): void {
    const { key, successor } = checkpoint;
    this.latest.set(key, checkpoint);
    if (successor && !this.predecessors.has(successor)) this.predecessors.set(successor, key);
  }

  get records(): SignerRecord[] {
    return [...this.latest].map(([key, { events, at }]) => {
      const predecessor = this.predecessors.get(key);
      const namedBy = predecessor === undefined ? null : fingerprintOf(predecessor);
      return { fingerprint: fingerprintOf(key), events, at, namedBy };
    });
  }

  /** How many events are signed by one of these keys, or by a key that one of them handed over to. */
  reachOf(fingerprints: readonly string[]): number {
    const trusted = new Set(fingerprints);
    // A handover comes before its successor's own, so one pass follows the whole line.
    for (const [successor, key] of this.predecessors) {
      if (trusted.has(fingerprintOf(key))) trusted.add(fingerprintOf(successor));
    }
    const theirs = this.records.filter(({ fingerprint }) => trusted.has(fingerprint));
    return Math.max(0, ...theirs.map(({ events }) => events));
  }
}
