import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Refusal } from '#errors';
import { EventLog, eventType, newOrigin } from '#event-log';
import type { ErasureEvent, EventOf, Recorded } from '#event-log';
import type { Document } from './document.js';
import { Reading } from './events.js';

/** Small enough that encoding and committing one keeps no request waiting for long. */
const PIECE_BYTES = 384 * 1024;

const pieceEvents = {
  'file/piece': eventType(
    z
      .strictObject({ base64: z.string() })
      .describe('A piece of an uploaded file, of up to 384 KiB.'),
  ),
};
const textEvents = {
  'file/text': eventType(
    Reading.extend({ text: z.string() }).describe(
      'The text that was parsed from a file, kept so that a rebuild or an import calls no ' +
        'parser.',
    ),
  ),
};
export const contentEvents = { ...pieceEvents, ...textEvents };

type TextEvent = EventOf<typeof textEvents>;
export type Extract = TextEvent['data'];

const fileStream = (documentId: string): string => `${documentId}/file`;
const textStream = (documentId: string): string => `${documentId}/text`;

/** What is large about a document: its file and its text, each in a stream that is never cached. */
@Injectable()
export class Contents {
  constructor(private readonly log: EventLog) {}

  /** Pieces that an earlier or a rival upload has written are the same, and are kept. */
  async saveFile(documentId: string, bytes: Buffer, actor: string): Promise<void> {
    const origin = newOrigin(actor);
    for (let start = 0, seq = 1; start < bytes.length; start += PIECE_BYTES, seq++) {
      const data = { base64: bytes.toString('base64', start, start + PIECE_BYTES) };
      await this.log.bulk.put(fileStream(documentId), seq, { type: 'file/piece', data }, origin);
    }
  }

  async *file({ id, upload }: Document): AsyncGenerator<Buffer> {
    for (let left = upload.size, seq = 1; left > 0; seq++) {
      const event = await this.log.bulk.get<EventOf<typeof pieceEvents>>(fileStream(id), seq);
      if (!event) throw missing(`Piece ${seq}`, id);
      const piece = Buffer.from(event.data.base64, 'base64');
      left -= piece.length;
      yield piece;
    }
  }

  /** The first text to be saved is the document's for good, and is what this resolves to. */
  async saveExtract(documentId: string, data: Extract): Promise<Extract> {
    const event = { type: 'file/text', data };
    await this.log.bulk.put(textStream(documentId), 1, event, newOrigin('system'));
    return (await this.extract(documentId)) ?? data;
  }

  async extract(documentId: string): Promise<Extract | undefined> {
    return (await this.log.bulk.get<TextEvent>(textStream(documentId), 1))?.data;
  }

  /** Null until it is parsed. */
  async text({ id, reading }: Document): Promise<string | null> {
    if (!reading) return null;
    const extract = await this.extract(id);
    if (!extract) throw missing('The text', id);
    return extract.text;
  }

  /** Follows the erasure of the document's own stream. Resolves to whether anything was left. */
  async erase({ streamId, actor, data }: Recorded<ErasureEvent>): Promise<boolean> {
    const streams = [fileStream(streamId), textStream(streamId)];
    const erased = await this.log.feed.erasuresOf(streams);
    const left = streams.filter((id) => !erased.has(id));
    for (const id of left) await this.log.erase(id, data.reason, () => undefined, newOrigin(actor));
    return left.length > 0;
  }
}

const missing = (what: string, id: string): Refusal =>
  new Refusal(
    'untrusted_log',
    `${what} of ${id} is missing. The log was changed outside Imprimatur.`,
  );
