import { Readable } from 'node:stream';
import { Body, Controller, Get, Param, Query, StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { create as attachment } from 'content-disposition';
import { z } from 'zod';
import { Allow, AllowAnyRole, CalledBy, type Principal } from '#access';
import { Refusal } from '#errors';
import { ActionRoute, NoFields, pageSchema, pagingShape, ReadRoute } from '#rest';
import type { Page, Paging } from '#rest';
import { Chunk, ListChunks } from './chunks.js';
import { RetryDocument, WithdrawalRequest, WithdrawDocument } from './commands.js';
import { Contents } from './contents.js';
import { Documents } from './documents.js';
import { DocumentFilter, GetDocument, ListDocuments } from './queries.js';
import { DocumentSummary, DocumentView } from './view.js';

/** Whatever the file claims to be, a browser saves it and does not run it. */
const BYTES = 'application/octet-stream';

@ApiTags('knowledge')
@Controller('api/v1/knowledge-bases/:id/documents')
export class DocumentsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly documents: Documents,
    private readonly contents: Contents,
  ) {}

  @AllowAnyRole()
  @ReadRoute('', "A base's documents, newest first", pageSchema(DocumentSummary))
  listDocuments(
    @Param('id') baseId: string,
    @Query({ schema: DocumentFilter }) filter: DocumentFilter,
    @CalledBy() by: Principal,
  ): Promise<Page<DocumentSummary>> {
    return this.queries.execute(new ListDocuments(baseId, filter, by));
  }

  @AllowAnyRole()
  @ReadRoute(':documentId', 'A document, with its text', DocumentView)
  getDocument(
    @Param('id') baseId: string,
    @Param('documentId') documentId: string,
    @CalledBy() by: Principal,
  ): Promise<DocumentView> {
    return this.queries.execute(new GetDocument({ baseId, documentId }, by));
  }

  @AllowAnyRole()
  @ReadRoute(':documentId/chunks', 'The passages that a search can find in it', pageSchema(Chunk))
  listChunks(
    @Param('id') baseId: string,
    @Param('documentId') documentId: string,
    @Query({ schema: z.strictObject(pagingShape(100)) }) paging: Paging,
    @CalledBy() by: Principal,
  ): Promise<Page<Chunk>> {
    return this.queries.execute(new ListChunks({ baseId, documentId }, paging, by));
  }

  @AllowAnyRole()
  @Get(':documentId/file')
  @ApiOperation({ summary: 'The file as it was uploaded' })
  @ApiOkResponse({
    description: 'An attachment.',
    content: { [BYTES]: { schema: { type: 'string', format: 'binary' } } },
  })
  async getDocumentFile(
    @Param('id') baseId: string,
    @Param('documentId') documentId: string,
    @CalledBy() by: Principal,
  ): Promise<StreamableFile> {
    const { document } = await this.documents.open({ baseId, documentId }, by);
    if (!document.stored) throw new Refusal('conflict', 'The file has not been uploaded in full.');
    const { name, size } = document.upload;
    const bytes = Readable.from(this.contents.file(document), { objectMode: false });
    return new StreamableFile(bytes, { type: BYTES, disposition: attachment(name), length: size });
  }

  @Allow('author')
  @ActionRoute(':documentId/retry', 'Parse a failed document again', DocumentView)
  async retryDocument(
    @Param('id') baseId: string,
    @Param('documentId') documentId: string,
    @Body({ schema: NoFields }) _: unknown,
    @CalledBy() by: Principal,
  ): Promise<DocumentView> {
    await this.commands.execute(new RetryDocument({ baseId, documentId }, by));
    return this.getDocument(baseId, documentId, by);
  }

  @Allow('author')
  @ActionRoute(':documentId/withdraw', 'Withdraw a document, or supersede it', DocumentView)
  async withdrawDocument(
    @Param('id') baseId: string,
    @Param('documentId') documentId: string,
    @Body({ schema: WithdrawalRequest }) body: WithdrawalRequest,
    @CalledBy() by: Principal,
  ): Promise<DocumentView> {
    await this.commands.execute(new WithdrawDocument({ baseId, documentId }, body, by));
    return this.getDocument(baseId, documentId, by);
  }
}
