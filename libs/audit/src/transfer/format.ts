import { z } from 'zod';
import { describeIssues, Refusal } from '#errors';
import type { EventRow, RawRow } from '#event-log';
import { parseJson } from '#text';
import { Checkpoint } from '../checkpoints/checkpoint.js';
import { linesOf } from '../json-lines.js';
import { isRow, type Entry } from '../verify/inspector.js';
import type { JsonBytes } from './json-bytes.js';

const FORMAT = 'imprimatur-log';
const VERSION = 1;

const Header = z.object({ format: z.literal(FORMAT), version: z.int() });
const End = z.object({ end: z.object({ events: z.int(), fault: z.string().optional() }) });
const Signed = z.object({ checkpoint: Checkpoint });
const name = z.string().max(191);
const Event = z.object({
  id: z.int(),
  stream: name,
  seq: z.int(),
  ts: z.iso.datetime({ precision: 3 }),
  type: name,
  metadata: z.string(),
  digest: name,
  mac: name,
  payload: z.string(),
});

const line = (value: object): string => `${JSON.stringify(value)}\n`;
const jsonOf = (number: number): string => (Number.isFinite(number) ? `${number}` : 'null');

export const headerLine = (release: string, exportedAt: string): string =>
  line({ format: FORMAT, version: VERSION, release, exportedAt });

export const endLine = (events: number, fault?: string): string => line({ end: { events, fault } });

/** Payload and metadata stay the stored text, since digests and macs are of those very bytes. */
export function writeEntry(entry: Entry<RawRow>, out: JsonBytes): void {
  if (!isRow(entry)) return out.write(line({ checkpoint: entry }));
  out.writeAscii(`{"id":${jsonOf(entry.id)},"stream":"`);
  out.writeText(entry.streamId);
  out.writeAscii(`","seq":${jsonOf(entry.seq)},"ts":"`);
  out.writeText(entry.ts);
  out.writeAscii('","type":"');
  out.writeText(entry.type);
  out.writeAscii('","metadata":"');
  out.writeText(entry.metadata);
  out.writeAscii('","digest":"');
  out.writeText(entry.digest);
  out.writeAscii('","mac":"');
  out.writeText(entry.mac);
  out.writeAscii('","payload":"');
  out.writeEscaped(entry.payload);
  out.writeAscii('"}\n');
}

/** The entries of an exported log. It throws at the end if the file is not whole. */
export async function* exportedEntries(path: string): AsyncGenerator<Entry[]> {
  const invalid = (fault: string): Refusal => new Refusal('invalid', `${path} ${fault}.`);
  let [begun, events] = [false, 0];
  let end: z.infer<typeof End>['end'] | undefined;
  for await (const lines of linesOf(path)) {
    const entries: Entry[] = [];
    for (const { text, number, ended } of lines) {
      const value = parseJson(text);
      if (!begun) {
        const version = Header.safeParse(value).data?.version;
        if (version === undefined) throw invalid('is not a log that Imprimatur exported');
        if (version > VERSION) throw invalid(`has format ${version}, which needs a newer release`);
        begun = true;
      } else if (end) {
        throw invalid(`goes on after its end, at line ${number}`);
      } else if (typeof value !== 'object' || value === null) {
        throw invalid(ended ? `is damaged at line ${number}` : `was cut off in line ${number}`);
      } else {
        const schema = 'checkpoint' in value ? Signed : 'end' in value ? End : Event;
        const { data, error } = schema.safeParse(value);
        if (!data) throw invalid(`is damaged at line ${number}. ${describeIssues(error.issues)}`);
        if ('end' in data) end = data.end;
        else entries.push('checkpoint' in data ? data.checkpoint : (events++, toRow(data)));
      }
    }
    yield entries;
  }
  if (!begun) throw invalid('is empty');
  if (!end) throw invalid(`was cut off after ${events} events`);
  if (end.events !== events) throw invalid(`should hold ${end.events} events, but holds ${events}`);
  // Whoever reads the file may not have the key with which that was found.
  if (end.fault !== undefined) {
    throw new Refusal(
      'untrusted_log',
      `${path} is of a log that failed verification. ${end.fault}`,
    );
  }
}

function toRow({ stream, ...columns }: z.infer<typeof Event>): EventRow {
  return { ...columns, streamId: stream };
}

/** Whether a file that begins with this text is an export. */
export const beginsExport = (text: string): boolean => text.startsWith(`{"format":"${FORMAT}"`);
