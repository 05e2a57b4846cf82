import { applyDecorators, Body, Controller, Param, Query, Req } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Allow, AllowAnyRole, CalledBy, type Principal } from '#access';
import { ActionRoute, NoFields, pageSchema, pagingShape, ReadRoute } from '#rest';
import type { Page, Paging } from '#rest';
import { FILE_TYPE, readUpload } from '#writing';
import { BatchCommands, Cancelled, CancelRequest, Created, NewBudget } from './commands.js';
import { Intake } from './intake/intake.js';
import { Preview, SheetOptions } from './intake/preview.js';
import { BatchQueries } from './queries.js';
import { BatchSummary, BatchView } from './views.js';

/** The routes whose body is a file. */
export const SHEET_ROUTES = ['/api/v1/batches', '/api/v1/batches/preview'];

export const BatchPaging = z.strictObject(pagingShape(20));

const TakesFile = (): MethodDecorator =>
  applyDecorators(
    ApiConsumes(FILE_TYPE),
    ApiBody({ required: true, schema: { type: 'string', format: 'binary' } }),
  );

@ApiTags('batches')
@Controller('api/v1/batches')
export class BatchesController {
  constructor(
    private readonly intake: Intake,
    private readonly commands: BatchCommands,
    private readonly queries: BatchQueries,
  ) {}

  @Allow('author')
  @ActionRoute('preview', 'What a CSV or XLSX of briefs would create, row by row', Preview)
  @TakesFile()
  async previewBatch(
    @Query({ schema: SheetOptions }) options: SheetOptions,
    @CalledBy() by: Principal,
    @Req() request: FastifyRequest,
  ): Promise<Preview> {
    return (await this.intake.examine(await readUpload(request), options, by)).preview;
  }

  @Allow('author')
  @ActionRoute('', 'Create a task for each new row, if every row is valid', Created)
  @TakesFile()
  async createBatch(
    @Query({ schema: SheetOptions }) options: SheetOptions,
    @CalledBy() by: Principal,
    @Req() request: FastifyRequest,
  ): Promise<Created> {
    return this.commands.create(await readUpload(request), options, by);
  }

  @AllowAnyRole()
  @ReadRoute('', 'Batches, newest first', pageSchema(BatchSummary))
  listBatches(
    @Query({ schema: BatchPaging }) paging: Paging,
    @CalledBy() by: Principal,
  ): Promise<Page<BatchSummary>> {
    return this.queries.list(paging, by);
  }

  @AllowAnyRole()
  @ReadRoute(':id', 'A batch, with its progress', BatchView)
  getBatch(@Param('id') id: string, @CalledBy() by: Principal): Promise<BatchView> {
    return this.queries.get(id, by);
  }

  @Allow('author')
  @ActionRoute(':id/budget', "Raise a batch's budget", BatchView)
  raiseBatchBudget(
    @Param('id') id: string,
    @Body({ schema: NewBudget }) { budget }: NewBudget,
    @CalledBy() by: Principal,
  ): Promise<BatchView> {
    return this.commands.raiseBudget(id, budget, by);
  }

  @Allow('author')
  @ActionRoute(':id/retry', 'Give the tasks that failed or could not start another turn', BatchView)
  retryBatch(
    @Param('id') id: string,
    @Body({ schema: NoFields }) _body: unknown,
    @CalledBy() by: Principal,
  ): Promise<BatchView> {
    return this.commands.retry(id, by);
  }

  @Allow('author')
  @ActionRoute(':id/cancel', 'Cancel a batch and its unfinished tasks', Cancelled)
  cancelBatch(
    @Param('id') id: string,
    @Body({ schema: CancelRequest }) request: CancelRequest,
    @CalledBy() by: Principal,
  ): Promise<Cancelled> {
    return this.commands.cancel(id, request, by);
  }
}
