import { describe, expect, it } from '@jest/globals';
import type { VerificationRecord } from '#sdk';
import { verdictOf } from './verdict';

const counts = { events: 9, erasedStreams: 0, checkpoints: 1, signedEvents: 9 };
const passed = { ...counts, ok: true, macsChecked: true, signers: [], fault: null };
const failed = { ...passed, ok: false, fault: { kind: 'cut', id: 4, message: 'Cut.' } as const };
const record = { number: 1, by: 'admin', startedAt: '', endedAt: '', error: null, authentic: true };

describe('the verdict on a verification', () => {
  it.each<[Partial<VerificationRecord>, string]>([
    [{ result: passed }, 'good'],
    [{ result: passed, authentic: false }, 'warn'],
    [{ endedAt: null }, 'warn'],
    [{ error: 'No file.' }, 'bad'],
    [{ result: failed, authentic: false }, 'bad'],
  ])('for %j is %s', (fields, tone) => {
    expect(verdictOf({ ...record, result: null, ...fields }).tone).toBe(tone);
  });
});
