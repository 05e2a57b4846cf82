import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import type { EventRow } from '#event-log';
import { rowsIn, withPayload } from '../../../../test/support/signed-logs.js';
import { temporaryFolder } from '../../../../test/support/temporary-folder.js';
import type { Entry } from '../verify/inspector.js';
import { endLine, exportedEntries, headerLine, writeEntry } from './format.js';
import { JsonBytes } from './json-bytes.js';

const header = headerLine('0.1.0', '2026-03-01T09:00:00.000Z');
const fileOf = (rows: EventRow[]): string => header + linesOf(rows) + endLine(rows.length);

function linesOf(rows: EventRow[]): string {
  const out = new JsonBytes();
  for (const row of rows) writeEntry({ ...row, payload: Buffer.from(row.payload) }, out);
  return out.take().toString();
}

describe('An exported log', () => {
  const folder = temporaryFolder();

  async function read(content: string | Uint8Array): Promise<Entry[]> {
    const path = join(folder(), 'log.jsonl');
    writeFileSync(path, content);
    const all: Entry[] = [];
    for await (const entries of exportedEntries(path)) all.push(...entries);
    return all;
  }

  it('gives back every payload as it was, across the chunks that it is read in', async () => {
    const texts = fc.array(fc.string({ unit: 'binary' }), { minLength: 3, maxLength: 3 });
    const property = fc.asyncProperty(texts, async (parts) => {
      const rows = rowsIn(['a', 'b', 'a']).map((row, index) =>
        withPayload(row, JSON.stringify(`${parts[index]}港\u2028\n`.repeat(9000))),
      );
      expect(await read(fileOf(rows))).toEqual(rows);
    });
    await fc.assert(property, { seed: 7, numRuns: 10 });
  });

  it('has the lines that JSON.stringify gives, whatever a row holds', () => {
    const unit = fc.oneof(
      fc.constantFrom('"', '\\', ' ', '!', '#', '[', ']', '\x7f', '港'),
      fc.string({ unit: 'binary-ascii', minLength: 1, maxLength: 1 }),
      fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
    );
    const text = fc.string({ unit, maxLength: 30 });
    const texts = { stream: text, ts: text, type: text, metadata: text, digest: text, mac: text };
    const seq = fc.oneof(fc.nat(), fc.constant(Number.NaN));
    const fields = fc.record({ id: fc.nat(), seq, ...texts, payload: text });
    const property = fc.property(fc.array(fields), (all) => {
      const expected = all.map(({ id, stream, ...rest }) =>
        JSON.stringify({ id, stream, ...rest }),
      );
      const rows = all.map(({ stream, ...rest }) => ({ ...rest, streamId: stream }));
      expect(linesOf(rows)).toBe(expected.map((line) => `${line}\n`).join(''));
    });
    fc.assert(property, { seed: 11, numRuns: 300 });
  });

  it('is refused wherever it is cut', async () => {
    const whole = Buffer.from(fileOf(rowsIn(['a', '港'])).trimEnd());
    for (let length = 0; length < whole.length; length += 7) {
      await expect(read(whole.subarray(0, length))).rejects.toMatchObject({ kind: 'invalid' });
    }
  });

  const rows = rowsIn(['a', 'b']);
  it.each([
    ['another kind of file', 'id,name\n1,Marl\n', 'is not a log that Imprimatur exported'],
    ['a newer format', fileOf(rows).replace('"version":1', '"version":2'), 'a newer release'],
    ['two files in one', fileOf(rows) + fileOf(rows), 'goes on after its end, at line 5'],
    ['a missing field', fileOf(rows).replace('"mac"', '"cam"'), 'damaged at line 2. mac:'],
    ['a missing line', fileOf(rows).replace(/\{"id":2.*\n/, ''), 'should hold 2 events'],
    [
      'a log with a fault',
      header + endLine(0, 'Event 1 was removed.'),
      'failed verification. Event 1',
    ],
    ['an endless line', 'x'.repeat(41 * 1024 * 1024), 'line 1 is longer than the limit'],
  ])('is told from %s', async (_, content, cause) => {
    await expect(read(content)).rejects.toThrow(cause);
  });
});
