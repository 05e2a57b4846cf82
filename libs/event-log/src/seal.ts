import { hash, hkdfSync } from 'node:crypto';
import { Refusal } from '#errors';
import { BLANK } from './erasure.js';
import { hmacUnder } from './hmac.js';
import type { EventRow } from './tables.js';

/** SHA-256 of the stored bytes, in hex, as SQL's `SHA2(payload, 256)` gives it. */
export function digestOf(payload: string | Buffer): string {
  return hash('sha256', payload, 'hex');
}

type Envelope = Omit<EventRow, 'mac' | 'payload'>;

/** What a mac covers. The payload counts through its digest, so that an erased row stays provable. */
export function entryOf({ id, streamId, seq, ts, type, digest, metadata }: Envelope): string {
  return JSON.stringify([id, streamId, seq, ts, type, digest, metadata]);
}

/** Signs rows with a key that is never in the database, so that SQL access alone forges nothing. */
export class Seal {
  private readonly hmac: (message: string) => string;

  constructor(secretKey: string) {
    const derived = hkdfSync('sha256', secretKey, '', 'imprimatur event_log mac', 32);
    this.hmac = hmacUnder(new Uint8Array(derived));
  }

  mac(row: Envelope, entry = entryOf(row)): string {
    return this.hmac(entry).slice(0, 22);
  }

  signed(row: Envelope & Pick<EventRow, 'mac'>): boolean {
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
