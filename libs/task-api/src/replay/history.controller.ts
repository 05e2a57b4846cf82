import { Controller, Param, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Allow, AllowAnyRole } from '#access';
import { parseOrRefuse } from '#errors';
import { numeral, pagingShape, ReadRoute, type Paging } from '#rest';
import { ModelCall } from '../views/calls.js';
import { ToolCall } from '../views/tool-calls.js';
import { GetCall, GetMoments, GetSpans, sliceSchema, type Slice } from './history-queries.js';
import { Moment } from './moments.js';
import { Span } from './span.js';

const SlicePaging = z.strictObject(pagingShape(200));
const Place = z.object({ seq: numeral(1, Number.MAX_SAFE_INTEGER) });

const seqOf = (seq: string): number => parseOrRefuse(Place, { seq }).seq;

@ApiTags('replay')
@Controller('api/v1/tasks')
export class HistoryController {
  constructor(private readonly queries: QueryBus) {}

  @AllowAnyRole()
  @ReadRoute(':id/moments', 'Every event of a task, without its payload', sliceSchema(Moment))
  getMoments(
    @Param('id') id: string,
    @Query({ schema: SlicePaging }) paging: Paging,
  ): Promise<Slice<Moment>> {
    return this.queries.execute(new GetMoments(id, paging));
  }

  @AllowAnyRole()
  @ReadRoute(':id/spans', 'The times of the stages, calls and waits of a task', sliceSchema(Span))
  getSpans(
    @Param('id') id: string,
    @Query({ schema: SlicePaging }) paging: Paging,
  ): Promise<Slice<Span>> {
    return this.queries.execute(new GetSpans(id, paging));
  }

  @Allow('auditor')
  @ReadRoute(':id/calls/:seq', 'One model call, with its request and reply', ModelCall)
  getCall(@Param('id') id: string, @Param('seq') seq: string): Promise<ModelCall | ToolCall> {
    return this.queries.execute(new GetCall(id, 'model', seqOf(seq)));
  }

  @Allow('auditor')
  @ReadRoute(':id/tool-calls/:seq', 'One tool call, with its input and result', ToolCall)
  getToolCall(@Param('id') id: string, @Param('seq') seq: string): Promise<ModelCall | ToolCall> {
    return this.queries.execute(new GetCall(id, 'tool', seqOf(seq)));
  }
}
