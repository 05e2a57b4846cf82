import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { ERASED, Seal, type EventRow } from '#event-log';
import { checkpointOf, inOrder, rowsIn, seal } from '../../../../test/support/signed-logs.js';
import { sealed, withPayload } from '../../../../test/support/signed-logs.js';
import type { Checkpoint } from '../checkpoints/checkpoint.js';
import { fingerprintOf } from '../keys/signatures.js';
import { Signer } from '../keys/signer.js';
import { Inspector, type Trust, type Verification } from './inspector.js';

const folder = mkdtempSync(join(tmpdir(), 'imprimatur-keys-'));
afterAll(() => rmSync(folder, { recursive: true }));
const signer = (name: string): Signer => new Signer(join(folder, name));
const [ours, next, theirs] = [signer('ours'), signer('next'), signer('theirs')];

function inspected(
  rows: EventRow[],
  signed: Checkpoint[],
  trust: Partial<Trust> = {},
): Verification {
  const inspector = new Inspector({ seal, ...trust });
  for (const entry of inOrder(rows, signed)) inspector.add(entry);
  return inspector.finish();
}

type Change = (rows: EventRow[], at: number) => EventRow[];
const replaced =
  (change: (row: EventRow) => EventRow): Change =>
  (rows, at) =>
    rows.map((row, index) => (index === at ? change(row) : row));
/** Closes every gap, as someone careful would. */
const renumbered = (rows: EventRow[]): EventRow[] =>
  rowsIn(rows.map(({ streamId }) => streamId)).map(({ id, seq }, index) => ({
    ...(rows[index] as EventRow),
    id,
    seq,
  }));
const swapped: Change = (rows, at) =>
  rows.toSpliced(at, 2, rows[at + 1] as EventRow, rows[at] as EventRow);

const WITH_SQL: [string, string, Change][] = [
  ['a payload is edited', 'edited', replaced((row) => ({ ...row, payload: '{}' }))],
  ['its digest is recomputed', 'forged', replaced((row) => withPayload(row, '{}'))],
  ['the actor is changed', 'forged', replaced((row) => ({ ...row, metadata: '{"actor":"li"}' }))],
  [
    'the time is changed',
    'forged',
    replaced((row) => ({ ...row, ts: '2025-01-01T00:00:00.000Z' })),
  ],
  ['a payload is blanked', 'blanked', replaced((row) => ({ ...row, payload: '' }))],
  ['a row is deleted', 'removed', (rows, at) => rows.toSpliced(at, 1)],
  ['the gap is closed', 'removed', (rows, at) => renumbered(rows.toSpliced(at, 1))],
  ['two rows change places', 'reordered', (rows, at) => renumbered(swapped(rows, at))],
  ['a row is moved to the end', 'reordered', replaced((row) => ({ ...row, id: 1000 }))],
  ['the tail is cut', 'cut', (rows, at) => rows.slice(0, at)],
  [
    'a row is inserted',
    'forged',
    (rows, at) => renumbered(rows.toSpliced(at, 0, withPayload(rows[at] as EventRow, '{}'))),
  ],
  [
    'an earlier row is repeated',
    'forged',
    (rows, at) => renumbered(rows.toSpliced(at, 0, rows[at - 1] as EventRow)),
  ],
];

const logs = fc
  .array(fc.constantFrom('a', 'b', 'c'), { minLength: 4, maxLength: 25 })
  .map(rowsIn)
  .chain((rows) =>
    fc.record({
      rows: fc.constant(rows),
      at: fc.integer({ min: 1, max: rows.length - 2 }),
      early: fc.integer({ min: 1, max: rows.length - 1 }),
    }),
  );

describe('Inspecting a log', () => {
  it.each(WITH_SQL)('names the event when %s', (_, kind, change) => {
    const property = fc.property(logs, ({ rows, at, early }) => {
      const signed = [checkpointOf(ours, rows.slice(0, early)), checkpointOf(ours, rows)];
      expect(inspected(rows, signed)).toMatchObject({ ok: true, signedEvents: rows.length });
      expect(inspected(change(rows, at), signed).fault).toMatchObject({ kind, id: at + 1 });
    });
    fc.assert(property, { seed: 4, numRuns: 8 });
  });

  const rows = rowsIn(['a', 'b', 'a', 'b', 'a', 'b']);
  const signed = [checkpointOf(ours, rows.slice(0, 2)), checkpointOf(ours, rows)];
  const rewritten = replaced((row) => sealed(withPayload(row, '{}')))(rows, 3);

  it('names the stretch that someone with SECRET_KEY rewrote', () => {
    const { fault } = inspected(rewritten, signed);
    expect(fault).toMatchObject({ kind: 'rewritten', id: 3 });
    expect(fault?.message).toMatch(/^Events 3 to 6 are not what was signed/);
  });

  it('needs a kept checkpoint or a known key when the checkpoints were replaced too', () => {
    const forged = [checkpointOf(theirs, rewritten)];
    const keys = [fingerprintOf(ours.publicKey)];

    expect(inspected(rewritten, forged).ok).toBe(true);
    expect(inspected(rewritten, forged, { kept: signed }).fault?.kind).toBe('rewritten');
    expect(inspected(rewritten, forged, { keys }).fault?.kind).toBe('unproven');
    expect(inspected(rewritten, [], { keys }).fault?.kind).toBe('unproven');
    expect(inspected(rows.slice(0, 5), [], { kept: signed }).fault?.kind).toBe('cut');
  });

  it('trusts a key that the known one handed over to, and no other', () => {
    const keys = [fingerprintOf(ours.publicKey)];
    const handover = checkpointOf(ours, rows.slice(0, 3), next.publicKey);
    const claim = checkpointOf(theirs, rows.slice(0, 4), ours.publicKey);

    expect(inspected(rows, [handover, checkpointOf(next, rows)], { keys }).ok).toBe(true);
    const { fault } = inspected(rows, [handover, claim, checkpointOf(theirs, rows)], { keys });
    expect(fault).toMatchObject({ kind: 'unproven', id: 4 });
  });

  it.each([{ at: '2020-01-01T00:00:00.000Z' }, { successor: 'AAAA' }, { key: 'AAAA' }])(
    'refuses a checkpoint that was given %o',
    (change) => {
      const altered = { ...checkpointOf(ours, rows), ...change };
      expect(inspected(rows, [altered]).fault?.kind).toBe('signature');
    },
  );

  it('proves a log by its checkpoints alone, under any macs, but nothing with neither', () => {
    const resealed = rows.map((row) => sealed(row, new Seal('another key')));

    expect(inspected(resealed, signed).fault).toMatchObject({ kind: 'forged', id: 1 });
    expect(inspected(resealed, signed, { seal: null })).toMatchObject({
      ok: true,
      macsChecked: false,
    });
    expect(inspected(rewritten, signed, { seal: null }).fault?.kind).toBe('rewritten');
    expect(inspected(rows, [], { seal: null }).fault?.kind).toBe('unproven');
    expect(inspected([], []).fault?.kind).toBe('unproven');
  });

  describe('with an erased stream', () => {
    const blanked = rows.map((row) => (row.streamId === 'a' ? { ...row, payload: '' } : row));
    const erasure = sealed({ ...(rows[4] as EventRow), id: 7, seq: 4, type: ERASED });

    it('passes against checkpoints from before the erasure', () => {
      expect(inspected([...blanked, erasure], signed)).toMatchObject({
        ok: true,
        erasedStreams: 1,
      });
    });

    it('fails when a text was put back', () => {
      const undone = [...blanked.with(2, rows[2] as EventRow), erasure];
      expect(inspected(undone, signed).fault).toMatchObject({ kind: 'unerased', id: 7 });
    });

    it('fails when the erasure is gone, blank, forged or of another stream', () => {
      const faultWith = (...last: EventRow[]): unknown =>
        inspected([...blanked, ...last], signed).fault;

      expect(faultWith()).toMatchObject({ kind: 'blanked', id: 1 });
      expect(faultWith({ ...erasure, payload: '' })).toMatchObject({ kind: 'blanked', id: 1 });
      expect(faultWith(sealed({ ...erasure, streamId: 'b' }))).toMatchObject({ kind: 'blanked' });
      expect(faultWith({ ...erasure, mac: 'made up' })).toMatchObject({ kind: 'forged', id: 7 });
    });
  });
});
