import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { Refusal } from '#errors';
import type { Page, Paging } from '#rest';
import { TaskStreams } from '../task-streams.js';
import { modelCalls, type ModelCall } from '../views/calls.js';
import { toolCalls, type ToolCall } from '../views/tool-calls.js';
import { stepAt } from './call-spans.js';
import { momentOf, type Moment } from './moments.js';
import { upTo, type Point } from './point.js';
import type { Span } from './span.js';
import { spansOf } from './spans.js';

/** Its cursor is the number of items to skip, so a reader can jump to any part. */
export interface Slice<Item> extends Page<Item> {
  total: number;
}

export function sliceSchema<Item>(item: z.ZodType<Item>): z.ZodType<Slice<Item>> {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable(), total: z.int() });
}

function sliceOf<Item>(all: readonly Item[], { cursor = 0, limit }: Paging): Slice<Item> {
  const [next, total] = [cursor + limit, all.length];
  return { items: all.slice(cursor, next), nextCursor: next < total ? String(next) : null, total };
}

abstract class SliceQuery<Item> extends Query<Slice<Item>> {
  constructor(
    readonly taskId: string,
    readonly paging: Paging,
    readonly at?: Point,
  ) {
    super();
  }
}

export class GetMoments extends SliceQuery<Moment> {}
export class GetSpans extends SliceQuery<Span> {}

@QueryHandler(GetMoments)
export class GetMomentsHandler implements IQueryHandler<GetMoments> {
  constructor(private readonly streams: TaskStreams) {}

  async execute({ taskId, paging }: GetMoments): Promise<Slice<Moment>> {
    const slice = sliceOf(await this.streams.read(taskId), paging);
    return { ...slice, items: slice.items.map(momentOf) };
  }
}

@QueryHandler(GetSpans)
export class GetSpansHandler implements IQueryHandler<GetSpans> {
  constructor(private readonly streams: TaskStreams) {}

  async execute({ taskId, paging, at }: GetSpans): Promise<Slice<Span>> {
    return sliceOf(spansOf(upTo(await this.streams.read(taskId), at)), paging);
  }
}

export class GetCall extends Query<ModelCall | ToolCall> {
  constructor(
    readonly taskId: string,
    readonly kind: 'model' | 'tool',
    readonly seq: number,
  ) {
    super();
  }
}

@QueryHandler(GetCall)
export class GetCallHandler implements IQueryHandler<GetCall> {
  constructor(private readonly streams: TaskStreams) {}

  async execute({ taskId, kind, seq }: GetCall): Promise<ModelCall | ToolCall> {
    const step = stepAt(await this.streams.read(taskId), seq);
    const calls = kind === 'model' ? modelCalls(step) : toolCalls(step);
    const call = calls.find((one) => one.seq === seq);
    if (!call) throw new Refusal('not_found', `Event ${seq} of the task begins no ${kind} call.`);
    return call;
  }
}
