import { Injectable } from '@nestjs/common';
import { holdsAny, type Principal } from '#access';
import { Erased, EventLog, handleCommand, newOrigin } from '#event-log';
import type { Base } from '../bases/base.js';
import { Bases } from '../bases/bases.js';
import { documentDecider, noSuchDocument, type DocumentCommand } from './decider.js';
import { dueReplacements, evolveDocument, type Document } from './document.js';
import type { DocumentEvent } from './events.js';
import { isDocumentId } from './ids.js';

export interface DocumentAddress {
  readonly baseId: string;
  readonly documentId: string;
}

/** For a `catch`, where an erased document is as good as none. */
export function nullIfErased(error: unknown): null {
  if (error instanceof Erased) return null;
  throw error;
}

/** The log's document streams. They hold neither file nor text, so they are cheap to read. */
@Injectable()
export class Documents {
  constructor(
    private readonly log: EventLog,
    private readonly bases: Bases,
  ) {}

  /** With no access check. Throws `Erased`. */
  async find(id: string): Promise<Document | null> {
    const events = isDocumentId(id) ? await this.log.read<DocumentEvent>(id) : [];
    return events.reduce(evolveDocument, null);
  }

  async open(
    { baseId, documentId }: DocumentAddress,
    reader: Principal,
  ): Promise<{ base: Base; document: Document }> {
    const base = await this.bases.open(baseId, reader);
    const found = this.find(documentId);
    // Which base it was in is gone with its texts, and the refusal names who erased it and why.
    const document = await (holdsAny(reader.roles, ['auditor'])
      ? found
      : found.catch(nullIfErased));
    if (document?.upload.baseId !== base.id) throw noSuchDocument();
    return { base, document };
  }

  /** Resolves to whether this call changed anything. */
  async handle(id: string, command: DocumentCommand, actor: string): Promise<boolean> {
    const origin = newOrigin(actor);
    const version = await handleCommand(this.log, documentDecider, id, command, origin);
    return (await this.log.read(id, version)).at(-1)?.commandId === origin.commandId;
  }

  /** Withdraws what a parsed document supersedes, in the name of whoever asked for that. */
  async replacePredecessors(id: string): Promise<void> {
    const document = await this.find(id);
    for (const { documentId, reason, by } of document ? dueReplacements(document) : []) {
      const data = { reason, supersededBy: id };
      await this.handle(documentId, { type: 'Withdraw', data }, by).catch(nullIfErased);
      await this.handle(id, { type: 'MarkReplaced', data: { documentId } }, by);
    }
  }
}
