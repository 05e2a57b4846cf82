import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { holdsAny, type Principal } from '#access';
import type { Recorded } from '#event-log';
import { toPage, type Page, type Paging } from '#rest';
import { isPicture, type Picture } from '#tasks';
import { TaskStreams } from '../task-streams.js';
import { modelCalls, type ModelCall } from '../views/calls.js';
import { toolCalls, type ToolCall } from '../views/tool-calls.js';

export const EventItem = z
  .object({
    seq: z.int(),
    ts: z.string(),
    type: z.string(),
    actor: z.string(),
    payload: z.record(z.string(), z.unknown()),
  })
  .meta({ id: 'TaskEvent' });
export type EventItem = z.infer<typeof EventItem>;

/** Prompts, and the reasons for a legal hold, are for auditors. */
export function toEventItem(event: Recorded, reader: Principal): EventItem {
  const { seq, ts, type, actor } = event;
  const data = withoutPicture(event);
  if (holdsAny(reader.roles, ['auditor'])) return { seq, ts, type, actor, payload: data };
  const { request: _prompt, ...rest } = data;
  return { seq, ts, type, actor, payload: /^(config|audit)\//.test(type) ? {} : rest };
}

/** Its megabytes have a route of their own. */
function withoutPicture({ type, data }: Recorded): Recorded['data'] {
  if (type !== 'artifact/saved' || !isPicture(String(data['key']))) return data;
  const { mediaType, base64 } = data['content'] as Picture;
  return { ...data, content: { mediaType, bytes: Buffer.byteLength(base64, 'base64') } };
}

abstract class StreamQuery<Item> extends Query<Page<Item>> {
  constructor(
    readonly taskId: string,
    readonly paging: Paging,
  ) {
    super();
  }
}

export class GetEvents extends StreamQuery<EventItem> {
  constructor(
    taskId: string,
    paging: Paging,
    readonly reader: Principal,
  ) {
    super(taskId, paging);
  }
}
export class GetCalls extends StreamQuery<ModelCall> {}
export class GetToolCalls extends StreamQuery<ToolCall> {}

@QueryHandler(GetEvents)
export class GetEventsHandler implements IQueryHandler<GetEvents> {
  constructor(private readonly streams: TaskStreams) {}

  async execute({ taskId, paging, reader }: GetEvents): Promise<Page<EventItem>> {
    const { items, nextCursor } = pageBySeq(await this.streams.read(taskId), paging);
    return { items: items.map((event) => toEventItem(event, reader)), nextCursor };
  }
}

@QueryHandler(GetCalls)
export class GetCallsHandler implements IQueryHandler<GetCalls> {
  constructor(private readonly streams: TaskStreams) {}

  async execute({ taskId, paging }: GetCalls): Promise<Page<ModelCall>> {
    return pageBySeq(modelCalls(await this.streams.read(taskId)), paging);
  }
}

@QueryHandler(GetToolCalls)
export class GetToolCallsHandler implements IQueryHandler<GetToolCalls> {
  constructor(private readonly streams: TaskStreams) {}

  async execute({ taskId, paging }: GetToolCalls): Promise<Page<ToolCall>> {
    return pageBySeq(toolCalls(await this.streams.read(taskId)), paging);
  }
}

function pageBySeq<Item extends { seq: number }>(items: Item[], paging: Paging): Page<Item> {
  const rest = items.filter(({ seq }) => seq > (paging.cursor ?? 0));
  return toPage(
    rest,
    paging.limit,
    ({ seq }) => seq,
    (item) => item,
  );
}
