import { checkClaim } from './check-claim.js';

export interface LabelledClaim {
  claim: string;
  source: string;
  supported: boolean;
  /** Claims without a set are scored together as "all". */
  set?: string;
}

export interface SetScore {
  set: string;
  claims: number;
  /** The mean recall of the supported and the unsupported claims, or of the one kind present. */
  balancedAccuracy: number;
  /** Of the claims accepted, the share that are supported. */
  precision: number;
  /** Of the supported claims, the share accepted. */
  recall: number;
  doubtfulShare: number;
}

/** How well the checker alone agrees with the labels, set by set. */
export function scoreChecker(rows: readonly LabelledClaim[]): SetScore[] {
  const results = rows.map(({ claim, source, supported, set = 'all' }) => {
    const { label, doubtful } = checkClaim(claim, source);
    return { set, supported, doubtful, accepted: label !== 'unsupported' };
  });
  return [...new Set(results.map(({ set }) => set))].map((set) => {
    const all = results.filter((result) => result.set === set);
    const good = all.filter(({ supported }) => supported);
    const bad = all.filter(({ supported }) => !supported);
    const passed = all.filter(({ accepted }) => accepted);
    const recall = share(good, ({ accepted }) => accepted);
    const refusal = share(bad, ({ accepted }) => !accepted);
    return {
      set,
      claims: all.length,
      balancedAccuracy: (recall + refusal) / (good.length > 0 && bad.length > 0 ? 2 : 1),
      precision: share(passed, ({ supported }) => supported),
      recall,
      doubtfulShare: share(all, ({ doubtful }) => doubtful),
    };
  });
}

function share<T>(items: T[], holds: (item: T) => boolean): number {
  return items.filter(holds).length / Math.max(1, items.length);
}
