import { Controller, Param, Query, Req } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiOperation, ApiTags, type ApiOperationOptions } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import PQueue from 'p-queue';
import { z } from 'zod';
import { Allow, CalledBy, type Principal } from '#access';
import { parseOrRefuse, Refusal } from '#errors';
import { ActionRoute } from '#rest';
import { Bases } from '../bases/bases.js';
import { checkMayAdd } from '../documents/rights.js';
import { AddDocument } from './add-document.js';
import { partsOf, UPLOAD_ROUTE } from './multipart.js';
import { Details, Intake, isForOne, MAX_BATCH, offerOfText, refused } from './offer.js';
import { TextDocument, type Offer } from './offer.js';

/** Enough for their appends to share commits. */
const TEXTS_AT_ONCE = 8;
const SUMMARY = 'Add files or texts. They are parsed afterwards';

const batchOf = <T>(entry: z.ZodType<T>): z.ZodType<{ documents: T[] }> =>
  z.strictObject({ documents: z.array(entry).min(1).max(MAX_BATCH) });

const files = { type: 'array', items: { type: 'string', format: 'binary' } };
const texts = z.toJSONSchema(batchOf(TextDocument), { target: 'openapi-3.0', io: 'input' });
const requestBody = {
  required: true,
  content: {
    'application/json': { schema: texts },
    'multipart/form-data': { schema: { type: 'object', properties: { files } } },
  },
} as ApiOperationOptions['requestBody'];

type Add = (name: string, offer: () => Offer) => Promise<Intake>;

@ApiTags('knowledge')
@Controller(UPLOAD_ROUTE)
export class UploadController {
  constructor(
    private readonly commands: CommandBus,
    private readonly bases: Bases,
  ) {}

  @Allow('author')
  @ApiOperation({ summary: SUMMARY, requestBody })
  @ActionRoute('', SUMMARY, z.object({ items: z.array(Intake) }), 201)
  async addDocuments(
    @Param('id') baseId: string,
    @Query({ schema: Details }) details: Details,
    @Req() request: FastifyRequest,
    @CalledBy() by: Principal,
  ): Promise<{ items: Intake[] }> {
    // Each entry is checked by itself later, so that a bad one does not sink the others.
    const batch = request.isMultipart() ? null : parseOrRefuse(batchOf(z.unknown()), request.body);
    checkMayAdd(await this.bases.open(baseId, by), by);
    let offered = 0;
    const add: Add = async (name, offer) => {
      try {
        const command = new AddDocument(baseId, offer(), by);
        if (!isForOne(details) || offered++ === 0) return await this.commands.execute(command);
        throw new Refusal('invalid', 'With title, url or supersedes in the query, send one file.');
      } catch (error) {
        return refused(name, error);
      }
    };
    const items = batch ? addTexts(batch.documents, details, add) : addFiles(request, details, add);
    return { items: await items };
  }
}

function addTexts(entries: readonly unknown[], details: Details, add: Add): Promise<Intake[]> {
  return new PQueue({ concurrency: TEXTS_AT_ONCE }).addAll(
    entries.map(
      (entry, index) => () => add(`documents.${index}`, () => offerOfText(entry, details)),
    ),
  );
}

async function addFiles(request: FastifyRequest, details: Details, add: Add): Promise<Intake[]> {
  const items: Intake[] = [];
  for await (const part of partsOf(request)) {
    if ('fault' in part) items.push(refused(part.name, part.fault));
    else items.push(await add(part.name, () => ({ ...details, ...part })));
  }
  if (items.length === 0) throw new Refusal('invalid', 'The request holds no file.');
  return items;
}
