import { subtle } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Principal } from '#access';
import { refuseLargeFile } from '#documents';
import { Refusal } from '#errors';
import { Bases } from '../bases/bases.js';
import { SUPERSEDED } from '../documents/commands.js';
import { Contents } from '../documents/contents.js';
import { statusOf, type Document } from '../documents/document.js';
import { Documents, nullIfErased } from '../documents/documents.js';
import type { Upload } from '../documents/events.js';
import { documentIdOf } from '../documents/ids.js';
import { checkMayAdd, checkMaySupersede } from '../documents/rights.js';
import { fileName, type Intake, type Offer } from './offer.js';

/** Resolves once the file is in the log. It is parsed afterwards. A repeat finds the same document. */
export class AddDocument extends Command<Intake> {
  constructor(
    readonly baseId: string,
    readonly offer: Offer,
    readonly caller: Principal,
  ) {
    super();
  }
}

interface Place {
  readonly id: string;
  /** What became of the file's latest document, if that is no longer in use. */
  readonly earlier?: { readonly id: string | null; readonly outcome: 'withdrawn' | 'erased' };
}

@CommandHandler(AddDocument)
export class AddDocumentHandler implements ICommandHandler<AddDocument> {
  constructor(
    private readonly bases: Bases,
    private readonly documents: Documents,
    private readonly contents: Contents,
  ) {}

  async execute({ baseId, offer, caller }: AddDocument): Promise<Intake> {
    checkMayAdd(await this.bases.open(baseId, caller), caller);
    refuseLargeFile(offer.bytes.length);
    const upload = await describe(baseId, offer);
    const { name } = upload;
    const { id, earlier } = await this.placeOf(upload);
    // Adding a whole folder again must not bring back what someone has taken out.
    if (earlier && !offer.readmit) {
      const error = `This file was ${earlier.outcome}. To take it in again, ask to readmit it.`;
      return { ...earlier, name, status: 'failed', error };
    }
    if (earlier?.outcome === 'erased' && !caller.roles.includes('admin')) {
      throw new Refusal('forbidden', 'Only an administrator can readmit a file that was erased.');
    }
    if (offer.supersedes !== undefined) {
      const old = await this.documents.open({ baseId, documentId: offer.supersedes }, caller);
      checkMaySupersede(old, id, caller);
    }
    const isNew = await this.documents.handle(id, { type: 'Add', data: upload }, caller.actor);
    const document = await this.complete(id, offer, caller.actor);
    const outcome = isNew ? 'added' : 'duplicate';
    return { id, name, outcome, status: statusOf(document), error: document.error };
  }

  private async placeOf({ baseId, sha256 }: Upload): Promise<Place> {
    let earlier: Place['earlier'];
    for (let edition = 0; ; edition++) {
      const id = documentIdOf(baseId, sha256, edition);
      const found = await this.documents
        .find(id)
        .catch((error: unknown) => nullIfErased(error) ?? ('erased' as const));
      if (found === null) return { id, earlier };
      if (found === 'erased') earlier = { id: null, outcome: 'erased' };
      else if (found.withdrawal) earlier = { id, outcome: 'withdrawn' };
      else return { id };
    }
  }

  /** Does whatever an earlier upload of the file has left undone, and retries one that failed. */
  private async complete(id: string, offer: Offer, actor: string): Promise<Document> {
    const { documents } = this;
    const { bytes, supersedes: documentId, reason = SUPERSEDED } = offer;
    const { stored, error } = (await documents.find(id)) as Document;
    if (documentId !== undefined) {
      await documents.handle(id, { type: 'Replace', data: { documentId, reason } }, actor);
      await documents.replacePredecessors(id);
    }
    if (!stored) {
      await this.contents.saveFile(id, bytes, actor);
      await documents.handle(id, { type: 'MarkStored', data: {} }, actor);
    } else if (error !== null) {
      await documents.handle(id, { type: 'Retry', data: {} }, actor);
    }
    return (await documents.find(id)) as Document;
  }
}

async function describe(baseId: string, offer: Offer): Promise<Upload> {
  const { bytes, title = null, date = null, url = null, isText = false } = offer;
  // Off the main thread.
  const sha256 = Buffer.from(await subtle.digest('SHA-256', bytes)).toString('hex');
  const contentType = offer.contentType?.slice(0, 200).toWellFormed() ?? null;
  const name = fileName(offer.name);
  return { baseId, name, title, date, url, contentType, isText, size: bytes.length, sha256 };
}
