import { z } from 'zod';
import { describeIssues } from '#errors';
import { digestOf, type EventRow } from '#event-log';
import { parseJson } from '#text';
import { fault } from '../archive/fault.js';

const Line = z.object({
  id: z.int(),
  stream: z.string(),
  seq: z.int(),
  ts: z.string(),
  type: z.string(),
  metadata: z.string(),
  digest: z.string(),
  mac: z.string(),
  payload: z.string(),
});

/** The rows as stored, one a line. The two columns of JSON stay strings, so no byte of them changes. */
export function eventLines(rows: readonly EventRow[]): string {
  const line = ({ id, streamId, seq, ts, type, metadata, digest, mac, payload }: EventRow) =>
    JSON.stringify({ id, stream: streamId, seq, ts, type, metadata, digest, mac, payload });
  return rows.map((row) => `${line(row)}\n`).join('');
}

/** The reverse, for lines that must be one stream from its beginning, each true to its digest. */
export function parseEventLines(path: string, text: string, streamId: string): EventRow[] {
  const rows: EventRow[] = [];
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    const seq = rows.length + 1;
    const { data, error } = Line.safeParse(parseJson(line));
    if (error) throw fault(`Line ${seq} of ${path} is no event. ${describeIssues(error.issues)}`);
    const wrong = (how: string): Error => fault(`Event ${seq} in ${path} ${how}.`);
    const { stream, ...row } = data;
    if (stream !== streamId) throw wrong('belongs to another stream');
    if (row.seq !== seq || row.id <= (rows.at(-1)?.id ?? 0)) {
      throw wrong('is missing or out of order');
    }
    if (digestOf(row.payload) !== row.digest) throw wrong('does not match its digest');
    rows.push({ ...row, streamId });
  }
  if (rows.length === 0) throw fault(`${path} holds no events.`);
  return rows;
}
