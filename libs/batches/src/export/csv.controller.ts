import { Readable } from 'node:stream';
import { Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Allow, AllowAnyRole, CalledBy, type Principal } from '#access';
import { Pipelines } from '#engine';
import { downloadHeaders, DownloadRoute } from '#rest';
import { CsvLanguage, TaskCsv, TaskExport } from './task-csv.js';
import { templateOf } from './template.js';

const CSV = 'text/csv; charset=utf-8';

const TemplateQuery = z.strictObject({ language: CsvLanguage });
type TemplateQuery = z.infer<typeof TemplateQuery>;

@ApiTags('batches')
@Controller('api/v1')
export class CsvController {
  constructor(
    private readonly csv: TaskCsv,
    private readonly pipelines: Pipelines,
  ) {}

  @AllowAnyRole()
  @DownloadRoute('tasks.csv', 'Every task that matches, as a spreadsheet', 'text/csv')
  async exportTaskList(
    @Query({ schema: TaskExport }) request: TaskExport,
    @CalledBy() by: Principal,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const pieces = this.csv.of(request, by);
    // Until the first piece is there, a failure can still be answered as a problem.
    const first = await pieces.next();
    const body = Readable.from(pieces, { objectMode: false });
    body.unshift(first.value);
    await reply.headers(downloadHeaders('tasks.csv', CSV)).send(body);
  }

  @Allow('author')
  @DownloadRoute('batches/template', 'An empty sheet with every column', 'text/csv')
  async getBatchTemplate(
    @Query({ schema: TemplateQuery }) { language }: TemplateQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const template = templateOf(await this.pipelines.all(), language);
    await reply.headers(downloadHeaders('briefs.csv', CSV)).send(template);
  }
}
