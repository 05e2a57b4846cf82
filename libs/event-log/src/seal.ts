import { createHmac, createSecretKey, hash, hkdfSync, type KeyObject } from 'node:crypto';
import { Refusal } from '#errors';
import { BLANK } from './erasure.js';
import type { EventRow } from './tables.js';

/** SHA-256 of the stored bytes, in hex, as SQL's `SHA2(payload, 256)` gives it. */
export function digestOf(payload: string): string {
  return hash('sha256', payload, 'hex');
}

/** Signs rows with a key that is never in the database, so that SQL access alone forges nothing. */
export class Seal {
  private readonly key: KeyObject;

  constructor(secretKey: string) {
    const derived = hkdfSync('sha256', secretKey, '', 'imprimatur event_log mac', 32);
    this.key = createSecretKey(new Uint8Array(derived));
  }

  /** Covers the payload through its digest, so that erasing a payload leaves the row provable. */
  mac({
    id,
    streamId,
    seq,
    ts,
    type,
    metadata,
    digest,
  }: Omit<EventRow, 'mac' | 'payload'>): string {
    return createHmac('sha256', this.key)
      .update(JSON.stringify([id, streamId, seq, ts, type, digest, metadata]))
      .digest('base64url')
      .slice(0, 22);
  }

  signed(row: EventRow): boolean {
    return this.mac(row) === row.mac;
  }

  verify(row: EventRow): void {
    if (!this.signed(row)) throw untrusted(row, 'was not written with this SECRET_KEY');
    if (row.payload === BLANK) throw untrusted(row, 'is blank, but no one erased it');
    if (digestOf(row.payload) !== row.digest) throw untrusted(row, 'does not match its digest');
  }
}

export function untrusted(row: Pick<EventRow, 'streamId' | 'seq'>, fault: string): Refusal {
  return new Refusal(
    'untrusted_log',
    `Event ${row.seq} of ${row.streamId} ${fault}. The log was changed outside Imprimatur.`,
  );
}
