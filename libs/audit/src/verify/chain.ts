import { entryOf, type EventRow, type Seal } from '#event-log';
import { EMPTY_HASH, extendHash, type Reach } from '../checkpoints/checkpoint.js';

export type Envelope = Omit<EventRow, 'payload'>;

/** The unbroken beginning of a log: every id in turn, and every mac right. */
export class Chain implements Reach {
  before = EMPTY_HASH;

  constructor(
    /** Null leaves macs unchecked. */
    private readonly seal: Seal | null,
    public events = 0,
    public hash = EMPTY_HASH,
  ) {}

  /** False, and no change, if the row does not continue it. */
  extend(row: Envelope): boolean {
    if (row.id !== this.events + 1) return false;
    const entry = entryOf(row);
    if (this.seal && this.seal.mac(row, entry) !== row.mac) return false;
    this.before = this.hash;
    this.hash = extendHash(this.hash, entry);
    this.events++;
    return true;
  }
}
