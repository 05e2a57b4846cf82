import { hash, randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import { ROOT_CONTEXT, SpanKind, SpanStatusCode, trace, TraceFlags } from '@opentelemetry/api';
import type { Attributes, SpanContext, Tracer } from '@opentelemetry/api';
import { parseTraceParent } from '@opentelemetry/core';
import { defaultResource, resourceFromAttributes } from '@opentelemetry/resources';
import {
  BatchSpanProcessor,
  TraceIdRatioBasedSampler,
  TracerProvider,
} from '@opentelemetry/sdk-trace';
import type { SpanProcessor } from '@opentelemetry/sdk-trace';
import { productVersion, type Settings, type TraceReceiver } from '#config';
import { ServiceClient } from '#outbound';
import type { Finished, Span } from '../activity.js';
import type { Exchange } from '../exchange.js';
import { contentOf, describeSpan, type Described } from './describe-span.js';
import { exporterTo } from './exporter.js';

/** Spans that wait to hear whether they may hold their prompts. Past this, they go without. */
const MAX_PENDING = 200;

/** It is also the longest that a dead receiver can hold up a shutdown. */
const EXPORT_TIMEOUT_MS = 5000;
/** Prompts are large, and receivers limit a request to a few megabytes. */
const SPANS_WITH_CONTENT = 32;

type Ids = Pick<SpanContext, 'traceId' | 'spanId'>;

interface Recording extends Described {
  readonly ids: Ids;
  readonly parent: SpanContext | undefined;
  readonly startedAt: number;
  readonly endedAt: number;
}

// A span is sent when it ends, before its parent, so ids come from the log and not from chance.
function idsOf(span: Span): Ids {
  const digest = hash('sha256', `${span.streamId} ${span.seq} ${span.startedAt}`, 'hex');
  const traceId = span.parent ? idsOf(span.parent).traceId : digest.slice(0, 32);
  return { traceId, spanId: digest.slice(32, 48) };
}

/** Sends finished spans to the receivers. It registers nothing global, and tracks no context. */
export class Tracing {
  private readonly client: ServiceClient;
  private readonly provider: TracerProvider;
  private readonly tracer: Tracer;
  private readonly pending = new Set<Promise<void>>();
  private next: Ids = { traceId: '', spanId: '' };

  constructor(
    private readonly settings: Pick<Settings, 'tracing' | 'proxy' | 'model'>,
    private readonly mayQuote: (streamId: string) => Promise<boolean>,
  ) {
    const { receivers, service, ratio } = settings.tracing;
    this.client = new ServiceClient(settings.proxy, EXPORT_TIMEOUT_MS);
    const own = {
      'service.name': service,
      'service.version': productVersion(),
      'service.instance.id': `${hostname()}:${process.pid}`,
    };
    this.provider = new TracerProvider({
      resource: defaultResource().merge(resourceFromAttributes(own)),
      sampler: new TraceIdRatioBasedSampler(ratio),
      idGenerator: {
        generateTraceId: () => this.next.traceId,
        generateSpanId: () => this.next.spanId,
      },
      spanProcessors: receivers.map((receiver) => this.processorFor(receiver)),
    });
    this.tracer = this.provider.getTracer('imprimatur', productVersion());
  }

  finished(span: Finished): void {
    const { request, reply, streamId } = span;
    const quotes = this.settings.tracing.content && this.pending.size < MAX_PENDING;
    if (!request || !quotes) return this.recordWork(span, {});
    // If it cannot be told whether the task is confidential, it counts as such.
    const recorded = this.mayQuote(streamId)
      .catch(() => false)
      .then((may) => this.recordWork(span, may ? contentOf(request, reply) : {}))
      .finally(() => this.pending.delete(recorded));
    this.pending.add(recorded);
  }

  answered({ method, route, status, durationMs, requestId, taskId, traceparent }: Exchange): void {
    const endedAt = Date.now();
    this.record({
      name: route ? `${method} ${route}` : method,
      kind: SpanKind.SERVER,
      attributes: {
        'http.request.method': method,
        'http.route': route,
        'http.response.status_code': status,
        'error.type': status >= 500 ? String(status) : undefined,
        'imprimatur.request.id': requestId,
        'imprimatur.task.id': taskId,
      },
      ids: { traceId: randomBytes(16).toString('hex'), spanId: randomBytes(8).toString('hex') },
      parent: parseTraceParent(traceparent ?? '') ?? undefined,
      startedAt: endedAt - durationMs,
      endedAt,
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.pending);
    // Unlike a shutdown, a flush waits for every receiver when one has failed.
    await this.provider.forceFlush().catch(() => undefined);
    await this.provider.shutdown().catch(() => undefined);
    await this.client.close();
  }

  private recordWork(span: Finished, content: Attributes): void {
    const endpoints = this.settings.model.configured.map(({ endpoint }) => endpoint);
    const described = describeSpan(span, endpoints);
    this.record({
      ...described,
      attributes: { ...described.attributes, ...content },
      ids: idsOf(span),
      parent: span.parent && { ...idsOf(span.parent), traceFlags: TraceFlags.SAMPLED },
      startedAt: span.startedAt,
      endedAt: span.endedAt,
    });
  }

  private record({ name, kind, attributes, ids, parent, startedAt, endedAt }: Recording): void {
    this.next = ids;
    const context = parent ? trace.setSpanContext(ROOT_CONTEXT, parent) : ROOT_CONTEXT;
    const span = this.tracer.startSpan(
      name,
      { kind, attributes, startTime: new Date(startedAt) },
      context,
    );
    if (attributes['error.type'] !== undefined) span.setStatus({ code: SpanStatusCode.ERROR });
    span.end(new Date(Math.max(endedAt, startedAt)));
  }

  private processorFor(receiver: TraceReceiver): SpanProcessor {
    const batches = new BatchSpanProcessor({
      exporter: exporterTo(receiver, this.client),
      ...(this.settings.tracing.content && { maxExportBatchSize: SPANS_WITH_CONTENT }),
    });
    if (receiver.kind === 'otlp') return batches;
    // LangSmith is for the agents' work, and every HTTP request would be a trace to pay for.
    return {
      onStart: () => undefined,
      onEnd(span) {
        if (span.kind !== SpanKind.SERVER) batches.onEnd(span);
      },
      forceFlush: () => batches.forceFlush(),
      shutdown: () => batches.shutdown(),
    };
  }
}
