import { Controller, Param, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Allow, AllowAnyRole } from '#access';
import { parseOrRefuse } from '#errors';
import { numeral, pageSchema, pagingShape, ReadRoute, type Page, type Paging } from '#rest';
import { ModelCall } from '../views/calls.js';
import { ToolCall } from '../views/tool-calls.js';
import { GetCall, GetMoments, GetSpans, sliceSchema, type Slice } from './history-queries.js';
import { Moment } from './moments.js';
import { AsOf } from './point.js';
import { GetPrompts, RolePrompt } from './prompts.js';
import { Span } from './span.js';

const SlicePaging = z.strictObject(pagingShape(200));
const SpanPaging = SlicePaging.extend(AsOf.shape);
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
    @Query({ schema: SpanPaging }) { at, ...paging }: z.infer<typeof SpanPaging>,
  ): Promise<Slice<Span>> {
    return this.queries.execute(new GetSpans(id, paging, at));
  }

  @Allow('auditor')
  @ReadRoute(':id/prompts', "The templates of a task's prompts, by role", pageSchema(RolePrompt))
  getPrompts(
    @Param('id') id: string,
    @Query({ schema: AsOf }) { at }: z.infer<typeof AsOf>,
  ): Promise<Page<RolePrompt>> {
    return this.queries.execute(new GetPrompts(id, at));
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
