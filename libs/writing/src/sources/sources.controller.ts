import { Body, Controller, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Allow, AllowAnyRole } from '#access';
import { messageOf, Refusal } from '#errors';
import { ActionRoute, ReadRoute } from '#rest';
import { TaskStreams } from '#task-api';
import { foldTask, revisionsOf } from '#tasks';
import { decodeText } from '#text';
import { MAX_SOURCE_FILE_BYTES } from '../request.js';
import { slots } from '../slots.js';

const SourceText = z
  .object({ id: z.string(), title: z.string(), url: z.string().nullable(), text: z.string() })
  .meta({ id: 'SourceText' });
type SourceText = z.infer<typeof SourceText>;

const SourceFile = z
  .strictObject({
    base64: z
      .string()
      .max(Math.ceil(MAX_SOURCE_FILE_BYTES / 3) * 4, {
        error: 'is larger than the limit of 8 MB',
        abort: true,
      })
      .regex(/^[A-Za-z0-9+/]*={0,2}$/, "must be the file's bytes in base64"),
  })
  .meta({ id: 'SourceFile' });

const FileText = z.object({ text: z.string() });

@ApiTags('editing')
@Controller('api/v1')
export class SourcesController {
  constructor(private readonly streams: TaskStreams) {}

  @AllowAnyRole()
  @ReadRoute('tasks/:id/sources/:sourceId', "A source's text, even if since removed", SourceText)
  async getSource(
    @Param('id') id: string,
    @Param('sourceId') sourceId: string,
  ): Promise<SourceText> {
    const task = foldTask(await this.streams.read(id));
    const source = revisionsOf(task, slots.source(sourceId))[0]?.content;
    if (!source) throw new Refusal('not_found', 'The task has no such source.');
    return { id: sourceId, title: source.title, url: source.url ?? null, text: source.text };
  }

  @Allow('author', 'approver')
  @ActionRoute('sources/read', 'The text of a file, to be given as a source', FileText)
  readSourceFile(
    @Body({ schema: SourceFile }) { base64 }: z.infer<typeof SourceFile>,
  ): z.infer<typeof FileText> {
    try {
      return { text: decodeText(Buffer.from(base64, 'base64')) };
    } catch (error) {
      throw new Refusal('invalid', messageOf(error));
    }
  }
}
