import { Refusal } from '#errors';
import type { EventCatalog, NewEvent, Origin, Payload, Recorded } from './events.js';
import { digestOf } from './seal.js';
import type { EventRow } from './tables.js';
import { pack, type TextIndex } from './texts.js';

/** Even with every byte escaped in SQL, an event stays below MySQL's default 64 MiB packet. */
const MAX_PAYLOAD_BYTES = 16 * 1024 * 1024;

/** What is known of a row before the commit gives it a place and a time. */
export type Draft = Pick<EventRow, 'type' | 'payload' | 'metadata' | 'digest'>;

export interface StoredMetadata {
  readonly actor: string;
  readonly command: string;
  readonly v: number;
}

export function encode(
  catalog: EventCatalog,
  event: NewEvent,
  origin: Origin,
  seq: number,
  texts: TextIndex,
): Draft {
  const v = catalog.validate(event);
  const payload = JSON.stringify(pack(event.data, seq, texts));
  if (payload.length * 3 > MAX_PAYLOAD_BYTES && Buffer.byteLength(payload) > MAX_PAYLOAD_BYTES) {
    throw new Refusal('too_large', `A ${event.type} event is larger than the limit of 16 MiB.`);
  }
  const metadata: StoredMetadata = { actor: origin.actor, command: origin.commandId, v };
  return {
    type: event.type,
    payload,
    metadata: JSON.stringify(metadata),
    digest: digestOf(payload),
  };
}

export const metadataOf = (row: EventRow): StoredMetadata =>
  JSON.parse(row.metadata) as StoredMetadata;

/** `payload` is the row's, parsed and unpacked. */
export function decode(
  catalog: EventCatalog,
  row: EventRow,
  payload: unknown,
  { actor, command, v } = metadataOf(row),
): Recorded {
  return record(row, catalog.upcast(row.type, v, payload as Payload), {
    actor,
    commandId: command,
  });
}

export function record(row: EventRow, data: Payload, { actor, commandId }: Origin): Recorded {
  const { id, streamId, seq, ts, type } = row;
  return { id, streamId, seq, ts, type, data, actor, commandId };
}
