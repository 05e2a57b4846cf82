import { digestOf, Seal, type EventRow } from '#event-log';
import { signCheckpoint, type Checkpoint } from '../../libs/audit/src/checkpoints/checkpoint.js';
import type { Signer } from '../../libs/audit/src/keys/signer.js';
import { Chain } from '../../libs/audit/src/verify/chain.js';
import type { Entry } from '../../libs/audit/src/verify/inspector.js';

export const seal = new Seal('a key that only tests use');

export const sealed = (row: EventRow, by = seal): EventRow => ({ ...row, mac: by.mac(row) });

export const withPayload = (row: EventRow, payload: string): EventRow => ({
  ...row,
  payload,
  digest: digestOf(payload),
});

/** One row for each name, in the stream of that name. */
export function rowsIn(streams: readonly string[]): EventRow[] {
  return streams.map((streamId, index) => {
    const seq = streams.slice(0, index + 1).filter((other) => other === streamId).length;
    const [ts, metadata] = ['2026-03-01T09:00:00.000Z', '{"actor":"mei","command":"c","v":1}'];
    const row = { id: index + 1, streamId, seq, ts, type: 'note/added', metadata };
    return sealed(withPayload({ ...row, payload: '', digest: '', mac: '' }, `{"n":${index}}`));
  });
}

export function checkpointOf(
  signer: Signer,
  rows: readonly EventRow[],
  successor?: string,
): Checkpoint {
  const chain = new Chain(null);
  for (const row of rows) chain.extend(row);
  return signCheckpoint(signer, chain, successor);
}

/** As a store gives them: by id, each checkpoint after the rows that it covers. */
export function inOrder(rows: readonly EventRow[], checkpoints: readonly Checkpoint[]): Entry[] {
  const place = (entry: Entry): number => ('id' in entry ? entry.id : entry.events + 0.5);
  return [...rows, ...checkpoints].sort((a, b) => place(a) - place(b));
}
