import type { Label } from '#citations';
import { PUBLISH } from '#tasks';
import type { DraftResult, Result } from './result.js';

/** Shares are from 0 to 1, and null where there was nothing to count. */
export type Totals = Record<
  | 'briefs'
  | 'atPublishGate'
  | 'atOtherGate'
  | 'failed'
  | 'markersResolved'
  | 'quotesVerbatim'
  | Label
  | 'lengthMet'
  | 'lengthFlagged'
  | 'languageMet'
  | 'languageFlagged'
  | 'openFindings'
  | 'rounds'
  | 'calls'
  | 'refusedReplies'
  | 'tokens'
  | 'cost'
  | 'seconds',
  number | null
>;

const sum = <T>(items: readonly T[], value: (item: T) => number): number =>
  items.reduce((total, item) => total + value(item), 0);

const share = (part: number, whole: number): number | null => (whole === 0 ? null : part / whole);

export function totalsOf(results: readonly Result[]): Totals {
  const drafts = results.flatMap(({ draft }) => draft ?? []);
  const passing = (check: 'markers' | 'quotes'): number | null => {
    const total = sum(drafts, (draft) => draft[check].total);
    return share(total - sum(drafts, (draft) => draft[check].failed.length), total);
  };
  const cited = sum(drafts, ({ sentences }) => sum(Object.values(sentences), (count) => count));
  const labelled = (label: Label): number | null =>
    share(
      sum(drafts, ({ sentences }) => sentences[label]),
      cited,
    );
  const count = (holds: (draft: DraftResult) => boolean): number => drafts.filter(holds).length;
  const atPublishGate = results.filter(({ ended }) => ended === PUBLISH).length;
  const failed = results.filter(({ error }) => error !== null).length;
  const paid = results.filter(({ calls }) => calls > 0);
  const isPriced = paid.length > 0 && paid.every(({ cost }) => cost !== null);
  return {
    briefs: results.length,
    atPublishGate,
    atOtherGate: results.length - atPublishGate - failed,
    failed,
    markersResolved: passing('markers'),
    quotesVerbatim: passing('quotes'),
    quoted: labelled('quoted'),
    supported: labelled('supported'),
    unsupported: labelled('unsupported'),
    lengthMet: count(({ lengthVerdict }) => lengthVerdict === 'met'),
    lengthFlagged: count(({ lengthVerdict }) => lengthVerdict === 'flagged'),
    languageMet: count(({ languageVerdict }) => languageVerdict === 'met'),
    languageFlagged: count(({ languageVerdict }) => languageVerdict === 'flagged'),
    openFindings: sum(drafts, ({ openFindings }) => openFindings.length),
    rounds: sum(results, ({ rounds }) => rounds),
    calls: sum(results, ({ calls }) => calls),
    refusedReplies: sum(results, ({ refusedReplies }) => refusedReplies),
    tokens: sum(results, ({ tokens }) => tokens),
    cost: isPriced ? sum(paid, ({ cost }) => cost ?? 0) : null,
    seconds: sum(results, ({ seconds }) => seconds),
  };
}

/** What changes in going from `base` to `rival`. */
export function differenceOf(base: Totals, rival: Totals): Totals {
  const pairs = (Object.keys(base) as (keyof Totals)[]).map((name) => {
    const [from, to] = [base[name], rival[name]];
    return [name, from === null || to === null ? null : to - from];
  });
  return Object.fromEntries(pairs) as Totals;
}
