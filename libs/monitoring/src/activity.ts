import { LRUCache } from 'lru-cache';
import type { Recorded } from '#event-log';
import type { ChatRequest, ModelEvent, Reply } from '#models';
import type { TaskEvent } from '#tasks';
import type { ToolEvent } from '#tools';

export type Heard = Recorded<TaskEvent | ModelEvent | ToolEvent>;

/** Something that took time. `name` is the stage, role, tool or channel: never a task's text. */
export interface Span {
  readonly kind: 'run' | 'stage' | 'chat' | 'tool' | 'delivery';
  readonly name: string;
  readonly streamId: string;
  /** Of the event that began it. */
  readonly seq: number;
  readonly parent: Span | undefined;
  readonly startedAt: number;
  readonly request?: ChatRequest;
}

export interface Ending {
  /** A code, since a message may quote the task. */
  readonly error?: string | undefined;
  readonly reply?: Reply;
}

export interface Finished extends Span, Ending {
  readonly endedAt: number;
}

interface Open {
  /** By what ends them: `run`, `stage`, a step's key or a channel. */
  readonly spans: Map<string, Span>;
  failure?: string;
}

/** A call outside a task that is cut off leaves no event to end it. */
const MAX_OPEN_STREAMS = 10_000;

/** Pairs the events that begin and end things, so that the engine needs no instruments of its own. */
export class Activity {
  private readonly streams = new LRUCache<string, Open>({ max: MAX_OPEN_STREAMS });

  constructor(private readonly finished: (span: Finished) => void) {}

  hear(event: Heard): void {
    switch (event.type) {
      case 'task/claimed':
        return this.begin(event, 'run', 'run', 'task');
      case 'stage/start':
        // A fork copies such events, with no run.
        if (!this.streams.has(event.streamId)) return;
        this.end(event, 'stage', { error: 'interrupted' });
        return this.begin(event, 'stage', 'stage', event.data.stage);
      case 'stage/end':
        return this.end(event, 'stage');
      case 'agent/request':
        return this.begin(event, event.data.step, 'chat', event.data.role, event.data.request);
      case 'agent/response':
        return this.end(event, event.data.step, { reply: event.data });
      case 'system/retry':
        return this.end(event, event.data.step, { error: 'retried' });
      case 'tool/call':
        return this.begin(event, event.data.step, 'tool', event.data.tool);
      case 'tool/result':
        return this.end(event, event.data.step);
      case 'agent/error':
      case 'tool/error':
        return this.end(event, event.data.step, { error: 'failed' });
      case 'delivery/intent':
        return this.begin(event, `to ${event.data.channel}`, 'delivery', event.data.channel);
      case 'delivery/receipt':
        return this.end(event, `to ${event.data.channel}`);
      case 'delivery/failed':
        return this.end(event, `to ${event.data.channel}`, { error: 'failed' });
      case 'delivery/held':
        return this.end(event, `to ${event.data.channel}`, { error: 'held' });
      case 'system/error': {
        const open = this.streams.get(event.streamId);
        if (open) open.failure = event.data.code;
        return this.end(event, 'stage', { error: event.data.code });
      }
      default:
    }
  }

  /** Whatever is still open was cut off: by a cancellation, a takeover or a shutdown. */
  runEnded(taskId: string, endedAt: number): void {
    const open = this.streams.get(taskId);
    this.streams.delete(taskId);
    for (const span of [...(open?.spans.values() ?? [])].reverse()) {
      const error = span.kind === 'run' ? open?.failure : 'interrupted';
      this.finished({ ...span, endedAt, error });
    }
  }

  private begin(
    { streamId, seq, ts }: Heard,
    key: string,
    kind: Span['kind'],
    name: string,
    request?: ChatRequest,
  ): void {
    const open = this.streams.get(streamId) ?? { spans: new Map<string, Span>() };
    this.streams.set(streamId, open);
    const parent = kind === 'run' ? undefined : (open.spans.get('stage') ?? open.spans.get('run'));
    const span = { kind, name, streamId, seq, parent, startedAt: Date.parse(ts) };
    open.spans.set(key, request ? { ...span, request } : span);
  }

  private end({ streamId, ts }: Heard, key: string, ending: Ending = {}): void {
    const spans = this.streams.get(streamId)?.spans;
    const span = spans?.get(key);
    if (!spans || !span) return;
    spans.delete(key);
    if (spans.size === 0) this.streams.delete(streamId);
    this.finished({ ...span, ...ending, endedAt: Date.parse(ts) });
  }
}
