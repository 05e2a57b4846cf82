import { z } from 'zod';
import { digestOf, ERASED, type EventRow, type RawRow, type Seal } from '#event-log';
import { isAuthentic, type Checkpoint } from '../checkpoints/checkpoint.js';
import { Chain, type Envelope } from './chain.js';
import { cutFault, diagnose, Fault, faultAt, NEARBY, rewrittenFault } from './faults.js';
import { SignerRecord, Signers } from './signers.js';

/** A log's rows in order, each checkpoint coming after the last row that it covers. */
export type Entry<Row extends AnyRow = EventRow> = Row | Checkpoint;
type AnyRow = EventRow | RawRow;

export const isRow = <Row extends AnyRow>(entry: Entry<Row>): entry is Row => 'payload' in entry;

export const Verification = z
  .object({
    ok: z.boolean(),
    events: z.int(),
    erasedStreams: z.int(),
    macsChecked: z.boolean(),
    checkpoints: z.int().describe('How many were compared with the log, and held.'),
    signedEvents: z.int().describe('A cut after this many events would not be noticed.'),
    signers: z.array(SignerRecord),
    fault: Fault.nullable().describe('The first thing that is wrong.'),
  })
  .meta({ id: 'Verification' });
export type Verification = z.infer<typeof Verification>;

export interface Trust {
  /** Null leaves macs unchecked. */
  readonly seal: Seal | null;
  /** Checkpoints that were kept out of the operator's reach. */
  readonly kept?: readonly Checkpoint[] | undefined;
  /** Fingerprints. If there are any, the newest checkpoint must be theirs or a successor's. */
  readonly keys?: readonly string[] | undefined;
}

/** Checks a log as it goes by, in constant memory, and finds the first event that is wrong. */
export class Inspector {
  readonly chain: Chain;
  private readonly signers = new Signers();
  /** Furthest first, so that the next to be compared is the last. */
  private readonly kept: Checkpoint[];
  /** The blank rows of each stream whose erasure is still to come. */
  private readonly blanks = new Map<string, { first: Envelope; count: number }>();
  /** The row that broke the chain, and those after it. */
  private readonly strays: Envelope[] = [];
  private first: Fault | undefined;
  private readonly counts = { events: 0, erasedStreams: 0, checkpoints: 0, signedEvents: 0 };

  constructor(private readonly trust: Trust) {
    this.chain = new Chain(trust.seal);
    this.kept = (trust.kept ?? []).toSorted((a, b) => b.events - a.events);
  }

  add(entry: Entry<AnyRow>): void {
    if (isRow(entry)) this.addRow(entry);
    else this.compare(entry);
  }

  finish(): Verification {
    const { seal } = this.trust;
    for (const checkpoint of this.kept.splice(0)) this.compare(checkpoint);
    const [stray, ...following] = this.strays;
    const broken = this.chain.events + 1;
    // A gap looks like a cut to a checkpoint that ends in it. The rows after it know better.
    if (stray && broken <= (this.first?.id ?? broken)) {
      this.first = diagnose(broken, stray, following, seal);
    }
    const [blank] = this.blanks.values();
    if (blank)
      this.note(faultAt(blank.first, 'blanked', 'was blanked, and no erasure is recorded'));
    const fault = this.first ?? this.lackOfProof();
    const signers = this.signers.records;
    return { ok: fault === null, ...this.counts, macsChecked: seal !== null, signers, fault };
  }

  private addRow(row: AnyRow): void {
    this.counts.events++;
    const follows = this.strays.length === 0 && this.chain.extend(row);
    if (!follows && this.strays.length <= NEARBY) this.strays.push(envelopeOf(row));

    if (row.payload.length === 0) {
      const { first = envelopeOf(row), count = 0 } = this.blanks.get(row.streamId) ?? {};
      if (follows) this.blanks.set(row.streamId, { first, count: count + 1 });
    } else if (follows && digestOf(row.payload) !== row.digest) {
      this.note(faultAt(row, 'edited', 'was edited: its payload does not match its digest'));
    } else if (row.type === ERASED) {
      if (follows && (this.blanks.get(row.streamId)?.count ?? 0) < row.seq - 1) {
        this.note(faultAt(row, 'unerased', 'was undone: texts were put back. Erase it again'));
      }
      // Past a break it still counts, or honest blanks would be blamed ahead of the real fault.
      this.blanks.delete(row.streamId);
      this.counts.erasedStreams++;
    }
    while (this.kept.at(-1)?.events === this.chain.events) {
      this.compare(this.kept.pop() as Checkpoint);
    }
  }

  private compare(checkpoint: Checkpoint): void {
    const { events, hash } = this.chain;
    const { signedEvents } = this.counts;
    if (this.strays.length > 0) return;
    if (!isAuthentic(checkpoint)) {
      const message = `The checkpoint of ${checkpoint.at} was altered: its signature is wrong.`;
      this.note({ kind: 'signature', id: signedEvents + 1, message });
    } else if (checkpoint.events > events) {
      this.note(cutFault(events, checkpoint));
    } else if (checkpoint.hash !== hash) {
      this.note(rewrittenFault(signedEvents, checkpoint));
    } else {
      this.signers.add(checkpoint);
      this.counts.checkpoints++;
      this.counts.signedEvents = events;
    }
  }

  private lackOfProof(): Fault | null {
    const { seal, keys = [] } = this.trust;
    const { events, signedEvents } = this.counts;
    const unproven = (id: number, message: string): Fault => ({ kind: 'unproven', id, message });
    if (events === 0) return unproven(1, 'The log is empty. Is this the right store?');
    const reach = this.signers.reachOf(keys);
    if (keys.length > 0 && (reach === 0 || reach < signedEvents)) {
      const message = `No checkpoint by the expected key, or by a successor, covers event ${reach + 1}.`;
      return unproven(reach + 1, message);
    }
    if (seal || signedEvents > 0) return null;
    return unproven(1, 'Nothing can be proved with neither SECRET_KEY nor a checkpoint.');
  }

  private note(fault: Fault): void {
    if (!this.first || fault.id < this.first.id) this.first = fault;
  }
}

// For rows that are kept: even an empty payload holds on to the bytes that it was cut from.
const envelopeOf = ({ payload: _payload, ...envelope }: AnyRow): Envelope => envelope;

export async function inspect(
  batches: AsyncIterable<readonly Entry<AnyRow>[]>,
  trust: Trust,
): Promise<Verification> {
  const inspector = new Inspector(trust);
  for await (const entries of batches) for (const entry of entries) inspector.add(entry);
  return inspector.finish();
}
