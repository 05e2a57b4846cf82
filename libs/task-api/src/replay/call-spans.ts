import type { Recorded } from '#event-log';
import type { StreamEvent } from '../task-streams.js';
import { modelCalls, type ModelCall } from '../views/calls.js';
import { toolCalls, type ToolCall } from '../views/tool-calls.js';
import { oneLine } from './moments.js';
import { newSpan, type Span } from './span.js';

type Events = readonly Recorded<StreamEvent>[];

/** By `seq`. No body is built. */
export function callSpans(events: Events): Map<number, Span> {
  const spans = [
    ...modelCalls(events.map(withoutPrompt)).map(modelSpan),
    ...toolCalls(events).map((call) => spanOf('tool', call.tool, call)),
  ];
  return new Map(spans.map((span) => [span.seq, span]));
}

/** The events of the step that `seq` belongs to, which are all that its call is made from. */
export function stepAt(events: Events, seq: number): Events {
  const step = stepOf(events[seq - 1]);
  return step === undefined ? [] : events.filter((event) => stepOf(event) === step);
}

const stepOf = (event?: Recorded): unknown => event?.data['step'];

function withoutPrompt(event: Recorded<StreamEvent>): Recorded<StreamEvent> {
  if (event.type !== 'agent/request' && event.type !== 'agent/copied') return event;
  const request = { model: event.data.request.model, messages: [] };
  return { ...event, data: { ...event.data, request } } as Recorded<StreamEvent>;
}

function modelSpan(call: ModelCall): Span {
  const { input = 0, output = 0 } = (call.reused ? undefined : call.response?.tokens) ?? {};
  return Object.assign(spanOf('model', call.role, call), {
    model: call.model,
    tokens: input + output,
    cost: call.reused ? null : call.cost,
    retries: call.retries + call.attempt - 1,
  });
}

function spanOf(kind: Span['kind'], name: string, call: ModelCall | ToolCall): Span {
  const { ts, durationMs, purpose, retries, reused, error } = call;
  return Object.assign(newSpan(kind, name, call), {
    endedAt: durationMs === null ? null : new Date(Date.parse(ts) + durationMs).toISOString(),
    purpose: oneLine(purpose),
    retries,
    reused: reused !== null,
    error: error && oneLine(error),
  });
}
