import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '#database';
import { EventLog, newOrigin, type Caller, type Recorded } from '#event-log';
import { Projections } from '#projections';
import { Indexer } from '../search/indexer.js';
import { Contents } from './contents.js';
import { noSuchDocument } from './decider.js';
import { isDocumentId } from './ids.js';

export interface ErasedDocument {
  readonly documentId: string;
  readonly by: string;
  readonly at: string;
  readonly reason: string;
}

/** It checks no role. A repeat changes nothing, and answers with the erasure that took place. */
export class EraseDocument extends Command<ErasedDocument> {
  constructor(
    readonly documentId: string,
    readonly request: { readonly reason: string },
    readonly caller: Caller,
  ) {
    super();
  }
}

@CommandHandler(EraseDocument)
export class EraseDocumentHandler implements ICommandHandler<EraseDocument> {
  constructor(
    private readonly log: EventLog,
    private readonly contents: Contents,
    private readonly projections: Projections,
    private readonly indexer: Indexer,
    private readonly database: Database,
  ) {}

  async execute({ documentId, request, caller }: EraseDocument): Promise<ErasedDocument> {
    if (!isDocumentId(documentId)) throw noSuchDocument();
    const exists = (events: readonly Recorded[]): void => {
      if (events.length === 0) throw noSuchDocument();
    };
    // If the process dies after this commit, the next indexer to see it does the rest.
    const erasure = await this.log.erase(
      documentId,
      request.reason,
      exists,
      newOrigin(caller.actor),
    );
    await this.contents.erase(erasure);
    await this.projections.purge(documentId);
    await this.indexer.refresh(documentId);
    await this.database.flush();
    return { documentId, by: erasure.actor, at: erasure.ts, reason: erasure.data.reason };
  }
}
