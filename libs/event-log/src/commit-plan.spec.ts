import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { oneTo, SECRET_KEY } from '../../../test/support/storage/notes.js';
import { planCommit, type Append, type CommitPlan } from './commit-plan.js';
import { Seal } from './seal.js';

const RUNS = { seed: 20_260_302, numRuns: 300 };
const HEADS: Record<string, number> = { a: 0, b: 1, c: 2 };
const LAST_ID = 40;
const seal = new Seal(SECRET_KEY);

const draft = { type: 'note/added', payload: '{}', metadata: '{}', digest: 'digest' };
const batch = fc.array(
  fc.record({
    streamId: fc.constantFrom(...Object.keys(HEADS)),
    expected: fc.nat(4),
    drafts: fc.array(fc.constant(draft), { minLength: 1, maxLength: 3 }),
  }),
  { maxLength: 20, size: 'max' },
);

const plan = (appends: Append[]): CommitPlan =>
  planCommit(
    appends,
    ({ streamId }) => HEADS[streamId] ?? 0,
    LAST_ID,
    '2026-03-01T09:00:00.000Z',
    seal,
  );

describe('Planning a commit', () => {
  it('signs rows whose ids follow the latest without a gap', () => {
    fc.assert(
      fc.property(batch, (appends) => {
        const { rows } = plan(appends);
        expect(rows.map(({ id }) => id - LAST_ID)).toEqual(oneTo(rows.length));
        expect(rows.filter((row) => !seal.signed(row))).toEqual([]);
      }),
      RUNS,
    );
  });

  it('answers each append as if they had come one at a time', () => {
    fc.assert(
      fc.property(batch, (appends) => {
        const heads = { ...HEADS };
        const oneAtATime = appends.map(({ streamId, expected, drafts }) => {
          if (heads[streamId] !== expected) return { actual: heads[streamId] };
          heads[streamId] += drafts.length;
          return { rows: oneTo(drafts.length).map((n) => ({ streamId, seq: expected + n })) };
        });
        const { outcomes, rows } = plan(appends);
        expect(outcomes).toMatchObject(oneAtATime);
        expect(rows).toEqual(
          outcomes.flatMap((outcome) => ('rows' in outcome ? outcome.rows : [])),
        );
      }),
      RUNS,
    );
  });
});
