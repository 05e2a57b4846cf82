import { z } from 'zod';
import type { Seal } from '#event-log';
import type { Checkpoint } from '../checkpoints/checkpoint.js';
import type { Envelope } from './chain.js';

export const Fault = z.object({
  kind: z.enum([
    'edited',
    'forged',
    'removed',
    'reordered',
    'blanked',
    'unerased',
    'cut',
    'rewritten',
    'signature',
    'unproven',
  ]),
  id: z.int().describe('The first event that cannot be trusted.'),
  streamId: z.string().optional(),
  seq: z.int().optional(),
  message: z.string(),
});
export type Fault = z.infer<typeof Fault>;

/** How far from its place a row is looked for. Each guess costs a mac. */
export const NEARBY = 200;
const NEARBY_IN_STREAM = 20;

export function faultAt(row: Envelope, kind: Fault['kind'], what: string): Fault {
  const { id, streamId, seq, type } = row;
  const message = `Event ${id} (${type}, number ${seq} of ${streamId}) ${what}.`;
  return { kind, id, streamId, seq, message };
}

export function cutFault(events: number, { events: signed, at }: Checkpoint): Fault {
  const message =
    `The log was cut: event ${events + 1} is missing, with all that followed. ` +
    `A checkpoint of ${at} covers ${signed} events, and the log has ${events}.`;
  return { kind: 'cut', id: events + 1, message };
}

export function rewrittenFault(proven: number, { events, at }: Checkpoint): Fault {
  const id = Math.min(proven + 1, events);
  const which = id === events ? `Event ${id} is` : `Events ${id} to ${events} are`;
  const message =
    `${which} not what was signed at ${at}. The log was cut and then written on, or ` +
    'rewritten by someone who has SECRET_KEY, or the checkpoint is of another log.';
  return { kind: 'rewritten', id, message };
}

/**
 * Says why `row` is not event `expected`. A row that was only moved still has the mac of the place
 * where it was written, and the rows that follow show what became of the one that belongs here.
 */
export function diagnose(
  expected: number,
  row: Envelope,
  following: readonly Envelope[],
  seal: Seal | null,
): Fault {
  const belongsHere = (other: Envelope): boolean =>
    [other.seq, row.seq, other.seq - 1].some((seq) =>
      seal ? seal.signed({ ...other, id: expected, seq }) : other.id === expected,
    );
  const movedOn = [row, ...following].find(belongsHere);
  if (row.id > expected) {
    if (movedOn) return faultAt({ ...movedOn, id: expected }, 'reordered', moved(movedOn));
    return { kind: 'removed', id: expected, message: `Event ${expected} was removed.` };
  }

  const origin = seal && writtenAs(row, seal);
  if (!origin || origin.id < expected) {
    if (origin || row.id < expected || movedOn) return faultAt(row, 'forged', 'was inserted');
    const hint = expected === 1 ? ', unless this SECRET_KEY is not the one of this log' : '';
    return faultAt(row, 'forged', `was edited or forged: its mac is wrong${hint}`);
  }
  if (origin.id === expected || movedOn) {
    const was = `event ${origin.id}, number ${origin.seq} of its stream`;
    return faultAt(row, 'reordered', `is out of order: it was written as ${was}`);
  }
  const message = `Event ${expected} was removed, and event ${origin.id} was given its place.`;
  return { kind: 'removed', id: expected, message };
}

const moved = ({ id }: Envelope): string => `is out of order: it was moved to ${id}`;

function writtenAs(row: Envelope, seal: Seal): Envelope | undefined {
  for (const byId of around(NEARBY)) {
    for (const bySeq of around(byId === 0 ? NEARBY : NEARBY_IN_STREAM)) {
      const guess = { ...row, id: row.id + byId, seq: row.seq + bySeq };
      if (seal.signed(guess)) return guess;
    }
  }
  return undefined;
}

function around(reach: number): number[] {
  return Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
}
