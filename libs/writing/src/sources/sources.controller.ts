import { Controller, Param, Query, Req, Res } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiTags } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Allow, AllowAnyRole } from '#access';
import { DocumentParser } from '#documents';
import { Refusal } from '#errors';
import { ActionRoute, boundedText, ReadRoute } from '#rest';
import { TaskStreams } from '#task-api';
import { foldTask, revisionsOf } from '#tasks';
import { slots } from '../slots.js';
import { FileSource, sourceFromFile } from './source-from-file.js';
import { FILE_TYPE, readUpload } from './upload.js';

const SourceText = z
  .object({
    id: z.string(),
    title: z.string(),
    url: z.string().nullable(),
    text: z.string(),
    pages: z.array(z.int()).nullable().describe('The offset at which each page starts.'),
    date: z.string().nullable(),
  })
  .meta({ id: 'SourceText' });
type SourceText = z.infer<typeof SourceText>;

const FileQuery = z.strictObject({
  name: boundedText(1000).describe(
    "The file's name, which is the title if it has none of its own.",
  ),
  confidential: z
    .enum(['true', 'false'])
    .optional()
    .describe('Keeps it from a MinerU that is not marked internal.'),
});

@ApiTags('editing')
@Controller('api/v1')
export class SourcesController {
  constructor(
    private readonly streams: TaskStreams,
    private readonly parser: DocumentParser,
  ) {}

  @AllowAnyRole()
  @ReadRoute('tasks/:id/sources/:sourceId', "A source's text, even if since removed", SourceText)
  async getSource(
    @Param('id') id: string,
    @Param('sourceId') sourceId: string,
  ): Promise<SourceText> {
    const task = foldTask(await this.streams.read(id));
    const source = revisionsOf(task, slots.source(sourceId))[0]?.content;
    if (!source) throw new Refusal('not_found', 'The task has no such source.');
    const { title, url = null, text, pages = null, date = null } = source;
    return { id: sourceId, title, url, text, pages, date };
  }

  @Allow('author', 'approver')
  @ActionRoute('sources/read', 'A file as a source, ready to be given to a task', FileSource)
  @ApiConsumes(FILE_TYPE)
  @ApiBody({ required: true, schema: { type: 'string', format: 'binary' } })
  async readSourceFile(
    @Query({ schema: FileQuery }) { name, confidential }: z.infer<typeof FileQuery>,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<FileSource> {
    // Nothing is stored, so the work is worthless once its caller has gone.
    const gone = new AbortController();
    reply.raw.once('close', () => gone.abort(new Refusal('invalid', 'The caller hung up.')));
    const file = { bytes: await readUpload(request), name };
    const options = { confidential: confidential === 'true', signal: gone.signal };
    return sourceFromFile(this.parser, file, options);
  }
}
