import { randomUUID } from 'node:crypto';
import { renameSync } from 'node:fs';
import { z } from 'zod';
import type { Database, Transaction } from '#database';
import { Refusal } from '#errors';
import { eventType, newOrigin, Restoration } from '#event-log';
import type { EventRow, EventTypes, NewEvent, Seal } from '#event-log';
import { projectionBuildsTable } from '#projections';
import { foldTask, holdDeliveries } from '#tasks';
import { checkpointLine, type CheckpointFile } from '../checkpoints/checkpoint-file.js';
import { Inspector, isRow, type Entry, type Trust } from '../verify/inspector.js';
import type { Verification } from '../verify/inspector.js';
import { WholeFile } from '../whole-file.js';
import { Survey } from './survey.js';

export const transferEvents = {
  'audit/resealed': eventType(
    z
      .strictObject({ signedEvents: z.int(), signers: z.array(z.string()) })
      .describe(
        "Every earlier mac was made anew, on the strength of the checkpoints and the actor's " +
          'word.',
      ),
  ),
};

const RESTORED =
  'This task was restored from a backup while it was being published, so the original may have sent it.';

export interface Import {
  /** Called twice: to verify everything, and then to write it. */
  readonly entries: () => AsyncIterable<readonly Entry[]>;
  /** With no seal in it, the rows get new macs. */
  readonly trust: Trust;
  /** With no seal, also takes the last events, which then nothing vouches for. */
  readonly acceptUnsigned: boolean;
  readonly database: Database;
  readonly seal: Seal;
  readonly checkpoints: CheckpointFile;
  readonly libraries: readonly EventTypes[];
  readonly actor: string;
  /** Appended to that stream if the log has it, for a feature that must know of an import. */
  readonly mark: { readonly streamId: string; readonly event: NewEvent };
}

export interface Imported {
  readonly verification: Verification;
  /** The tasks that now wait at a `delivery_unknown` gate. */
  readonly held: string[];
  /** Where this machine's checkpoints went, if the import does not continue them. */
  readonly setAside: string | null;
}

/** Fills an empty store in one transaction, so that nothing is ever half imported. */
export async function importLog(job: Import): Promise<Imported> {
  const { database, checkpoints } = job;
  const restoration = new Restoration(database, job.libraries);
  const [leader, writer] = [database.openLock('leader'), database.openWriter()];
  const restored = new WholeFile(checkpoints.path);
  try {
    // Asked first as well, so that a store in use is refused before a long file is read.
    await writer.transaction((tx) => restoration.assertEmpty(tx));
    if (!(await leader.tryAcquire())) {
      throw new Refusal('conflict', 'A server is running on this store. Stop it first.');
    }
    const survey = new Survey(await checkpoints.last());
    await restored.write(surveyed(job, survey, restoration));
    const outcome = await writer.transaction((tx) => fill(tx, job, survey, restoration));

    const stamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
    const setAside = survey.continuesLocal ? null : `${checkpoints.path}.before-${stamp}`;
    if (setAside) renameSync(checkpoints.path, setAside);
    await restored.publish();
    return { ...outcome, setAside };
  } finally {
    restored.discard();
    writer.close();
    leader.release();
  }
}

/** Verifies the file, and gives the lines of its checkpoints. */
async function* surveyed(job: Import, survey: Survey, into: Restoration): AsyncGenerator<string> {
  const inspector = new Inspector(job.trust);
  for await (const entries of job.entries()) {
    for (const entry of entries) {
      inspector.add(entry);
      survey.add(entry);
      if (!isRow(entry)) yield checkpointLine(entry);
      else if (inspector.chain.events === entry.id) into.assertKnown(entry);
    }
  }
  sound(inspector, job);
}

async function fill(
  tx: Transaction,
  job: Import,
  { delivering }: Survey,
  into: Restoration,
): Promise<Omit<Imported, 'setAside'>> {
  const { entries, trust, database, seal, actor, mark } = job;
  await into.begin(tx);
  // Whatever tables there are were built from another log.
  await tx.change(tx.queries.delete(database.table(projectionBuildsTable)));
  // Verified again, since the file may have changed.
  const inspector = new Inspector(trust);
  const streams = new Map([...delivering].map((streamId) => [streamId, [] as EventRow[]]));
  const marked = { streamId: mark.streamId, rows: [] as EventRow[] };
  for await (const batch of entries()) {
    for (const entry of batch) inspector.add(entry);
    const rows = batch.filter(isRow);
    for (const row of rows) streams.get(row.streamId)?.push(row);
    marked.rows.push(...rows.filter((row) => row.streamId === mark.streamId));
    await into.insert(tx, trust.seal ? rows : rows.map((row) => ({ ...row, mac: seal.mac(row) })));
  }
  const verification = sound(inspector, job);

  const by = { origin: newOrigin(actor), seal };
  if (!trust.seal) {
    const signers = verification.signers.map(({ fingerprint }) => fingerprint);
    const data = { signedEvents: verification.signedEvents, signers };
    const stream = { streamId: `reseal-${verification.events}`, rows: [] };
    await into.append(tx, stream, () => [{ type: 'audit/resealed', data }], by);
  }
  // Before the gates below, which are news even so.
  if (marked.rows.length > 0) await into.append(tx, marked, () => [mark.event], by);
  const hold = (events: readonly NewEvent[]): NewEvent[] =>
    holdDeliveries(foldTask(events), randomUUID(), RESTORED);
  const held: string[] = [];
  for (const [streamId, rows] of streams) {
    if ((await into.append(tx, { streamId, rows }, hold, by)) > 0) held.push(streamId);
  }
  return { verification, held };
}

function sound(inspector: Inspector, { acceptUnsigned }: Import): Verification {
  const verification = inspector.finish();
  const { fault, macsChecked, events, signedEvents } = verification;
  if (!fault && !macsChecked && signedEvents < events && !acceptUnsigned) {
    throw new Refusal(
      'untrusted_log',
      `Nothing was imported. No checkpoint covers the events after ${signedEvents}, up to ${events}, so ` +
        'resealing would make a forged one genuine. Read them, and add --accept-unsigned if they are right.',
    );
  }
  if (!fault) return verification;
  const remedy =
    fault.kind === 'forged' && fault.id === 1
      ? ' Set SECRET_KEY to the key of the exported log or, if that is lost, add --reseal.'
      : '';
  throw new Refusal('untrusted_log', `Nothing was imported. ${fault.message}${remedy}`);
}
