import type { Recorded } from '#event-log';
import { deliveryKey, evolveTask, hasEnded, initialTask, isRunnable } from '#tasks';
import type { StreamEvent } from '../task-streams.js';
import { callSpans } from './call-spans.js';
import { oneLine } from './moments.js';
import { newSpan, type Span } from './span.js';

type Event = Recorded<StreamEvent>;

/** What a task spent its time on, in the order in which each thing began. */
export function spansOf(events: readonly Event[]): Span[] {
  const [spans, calls] = [[] as Span[], callSpans(events)];
  const deliveries = new Map<string, Span>();
  const task = initialTask();
  let [run, stage, wait]: (Span | undefined)[] = [];
  let runs = 0;
  const begin = (span: Span): Span => (spans.push(span), span);

  for (const event of events) {
    const { type, data, seq, ts } = event;
    evolveTask(task, event);
    if (!run && isRunnable(task)) {
      wait = end(wait, ts);
      run = begin(newSpan('run', String(++runs), event));
    }

    const call = calls.get(seq);
    if (call) {
      begin(call);
    } else if (type === 'stage/start') {
      end(stage, ts);
      stage = begin(newSpan('stage', data.stage, event));
    } else if (type === 'stage/end') {
      stage = end(stage, ts);
    } else if (type === 'delivery/intent') {
      deliveries.set(deliveryKey(data), begin(newSpan('delivery', data.channel, event)));
    } else if (
      type === 'delivery/receipt' ||
      type === 'delivery/failed' ||
      type === 'delivery/held'
    ) {
      const delivery = deliveries.get(deliveryKey(data));
      if (delivery && type === 'delivery/failed') delivery.error = oneLine(data.message);
      end(delivery, ts);
      deliveries.delete(deliveryKey(data));
    } else if (type === 'system/error') {
      for (const span of [run, stage]) if (span) span.error = oneLine(data.message);
    }

    if (isRunnable(task)) continue;
    [run, stage] = [end(run, ts), end(stage, ts)];
    if (hasEnded(task.status)) wait = end(wait, ts);
    // A task that starts at once is unstarted only within its first commit.
    else if (task.pin !== null)
      wait ??= begin(newSpan('wait', task.gate?.kind ?? task.status, event));
  }
  addUp(spans);
  return placed(spans, events.at(-1)?.ts ?? '');
}

function end(span: Span | undefined, ts: string): undefined {
  if (span) span.endedAt = ts;
  return undefined;
}

/** Gives each run and stage the sums of its calls. */
function addUp(spans: readonly Span[]): void {
  let [run, stage]: (Span | undefined)[] = [];
  for (const span of spans) {
    if (span.kind === 'run') [run, stage] = [span, undefined];
    if (span.kind === 'stage') stage = span;
    if (span.kind !== 'model' && span.kind !== 'tool') continue;
    for (const sum of [run, stage]) if (sum) add(sum, span);
  }
}

function add(sum: Span, { tokens, cost, retries }: Span): void {
  if (retries > 0) sum.retries++;
  if (tokens === 0) return;
  const before = sum.tokens === 0 ? 0 : sum.cost;
  sum.cost = before === null || cost === null ? null : Math.round((before + cost) * 1e9) / 1e9;
  sum.tokens += tokens;
}

/** Each run has a time axis of its own, so that a day at a gate flattens no call. */
function placed(spans: Span[], latest: string): Span[] {
  let [start, runMs] = [0, 0];
  for (const span of spans) {
    const began = Date.parse(span.startedAt);
    // Machines' clocks differ, so a later event can bear an earlier time.
    if (span.kind === 'run' || span.kind === 'wait') {
      [start, runMs] = [began, Math.max(Date.parse(span.endedAt ?? latest) - began, 0)];
    }
    [span.offsetMs, span.runMs] = [Math.min(Math.max(began - start, 0), runMs), runMs];
  }
  return spans;
}
