import { buffer } from 'node:stream/consumers';
import { Injectable, Logger } from '@nestjs/common';
import { DocumentParser } from '#documents';
import { Refusal } from '#errors';
import { classOf } from '#event-log';
import { Bases } from '../bases/bases.js';
import { Contents, type Extract } from '../documents/contents.js';
import type { DocumentCommand } from '../documents/decider.js';
import type { Document } from '../documents/document.js';
import { Documents } from '../documents/documents.js';

/** The file is in memory before its document is added, so only the commits take time. */
const UPLOAD_PATIENCE_MS = 120_000;

const AS_GIVEN = { title: null, date: null, pages: null, format: 'markdown', parser: 'none' };

/** Takes one document from uploaded to ready or failed. After a crash it goes on where it was. */
@Injectable()
export class DocumentReader {
  private readonly logger = new Logger('DocumentReader');

  constructor(
    private readonly bases: Bases,
    private readonly documents: Documents,
    private readonly contents: Contents,
    private readonly parser: DocumentParser,
  ) {}

  async advance(id: string, signal: AbortSignal): Promise<void> {
    const document = await this.documents.find(id);
    if (!document || document.error !== null) return;
    const command = document.reading ? undefined : await this.read(document, signal);
    if (command) await this.documents.handle(id, command, 'system');
    await this.documents.replacePredecessors(id);
  }

  private async read(
    document: Document,
    signal: AbortSignal,
  ): Promise<DocumentCommand | undefined> {
    const { id, stored, addedAt } = document;
    if (!stored) {
      const isAbandoned = Date.now() - Date.parse(addedAt) > UPLOAD_PATIENCE_MS;
      return isAbandoned ? { type: 'GiveUpUpload', data: {} } : undefined;
    }
    try {
      const { text: _, ...data } =
        (await this.contents.extract(id)) ??
        (await this.contents.saveExtract(id, await this.parse(document, signal)));
      return { type: 'RecordReading', data };
    } catch (error) {
      // Anything else is a fault of the store or a shutdown, and the document is taken up again.
      signal.throwIfAborted();
      if (error instanceof Unreadable) return { type: 'Fail', data: { error: error.message } };
      if (!(error instanceof Refusal) || error.kind !== 'too_large') throw error;
      return { type: 'Fail', data: { error: 'Its text is larger than the limit of 16 MiB.' } };
    }
  }

  private async parse(document: Document, signal: AbortSignal): Promise<Extract> {
    const { baseId, name, contentType, url, isText } = document.upload;
    const bytes = await buffer(this.contents.file(document));
    if (isText) return { ...AS_GIVEN, warnings: [], text: bytes.toString() };
    const file = { bytes, name, contentType: contentType ?? undefined, url: url ?? undefined };
    const confidential = await this.bases.isConfidential(baseId);
    try {
      const parsed = await this.parser.parse(file, { confidential, signal, patient: true });
      const { title, date, pages, format, parser, warnings = [], text } = parsed;
      return { title, date, pages, format, parser, warnings, text };
    } catch (error) {
      if (error instanceof Refusal) throw new Unreadable(error.message);
      // Its message may quote the document, which could not be erased from the process's output.
      if (!signal.aborted) this.logger.error(`Parsing ${document.id} threw ${classOf(error)}`);
      throw new Unreadable(`The parser broke down on this file, with ${classOf(error)}.`);
    }
  }
}

class Unreadable extends Error {}
