import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { productVersion } from '#config';
import type { Finished } from '../activity.js';
import type { Exchange } from '../exchange.js';

const MAX_LABEL_VALUES = 50;
const WORK_SECONDS = [0.1, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 900];
const REQUEST_SECONDS = [0.005, 0.025, 0.1, 0.5, 2.5, 10];
const METHODS = new Set(['GET', 'HEAD', 'POST']);

/** Users name models, roles and tools, and each new value is a new series for ever. */
function bounded(): (value: string) => string {
  const seen = new Set<string>();
  return (value) => {
    if (seen.size < MAX_LABEL_VALUES) seen.add(value);
    return seen.has(value) ? value : 'other';
  };
}

/** What this process has done since it started. Add them up over all processes. */
export class ProcessMetrics {
  readonly registry = new Registry();
  private readonly labels = {
    stage: bounded(),
    chat: bounded(),
    tool: bounded(),
    delivery: bounded(),
  };
  private readonly seconds = {
    stage: this.histogram('stage', 'Time in a stage', ['stage', 'outcome']),
    chat: this.histogram('model_call', 'Time of one request to a model', ['model', 'outcome']),
    tool: this.histogram('tool_call', 'Time of a tool call', ['tool', 'outcome']),
    delivery: this.histogram('delivery', 'Time of a delivery', ['channel', 'outcome']),
  };
  private readonly tokens = this.counter(
    'model_tokens',
    'Tokens by type: input, output, and cached as part of input',
    ['model', 'type'],
  );
  private readonly retries = this.counter('model_retries', 'Model requests to be sent again', [
    'model',
  ]);
  private readonly rests = this.counter('task_outcomes', 'Tasks that came to rest', ['status']);
  private readonly requests = this.counter('http_requests', 'HTTP requests answered', [
    'method',
    'route',
    'status',
  ]);
  private readonly latency = this.histogram(
    'http_request',
    'Time to answer, event streams apart',
    ['method', 'route'],
    REQUEST_SECONDS,
  );

  constructor(running: () => number) {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
    this.gauge('tasks_running', 'Tasks that this process is running', running);
    const build = { name: 'imprimatur_build_info', help: 'The release', labelNames: ['version'] };
    new Gauge({ ...build, registers: [this.registry] }).set({ version: productVersion() }, 1);
  }

  gauge(name: string, help: string, value: () => number): void {
    const gauge: Gauge = new Gauge({
      name: `imprimatur_${name}`,
      help,
      registers: [],
      collect: () => gauge.set(value()),
    });
    this.registry.registerMetric(gauge);
  }

  finished({ kind, name, request, reply, error, startedAt, endedAt }: Finished): void {
    if (kind === 'run') return;
    const label = this.labels[kind](request?.model ?? name);
    const outcome = error === undefined ? 'ok' : error === 'interrupted' ? error : 'error';
    this.seconds[kind].labels(label, outcome).observe(Math.max(endedAt - startedAt, 0) / 1000);
    if (error === 'retried') this.retries.inc({ model: label });
    if (!reply?.tokens) return;
    for (const type of ['input', 'output', 'cached'] as const) {
      this.tokens.inc({ model: label, type }, Math.max(reply.tokens[type], 0));
    }
  }

  rested(status: string): void {
    this.rests.inc({ status });
  }

  answered({ method: given, route = 'other', status, durationMs, isStream }: Exchange): void {
    const method = METHODS.has(given) ? given : 'other';
    this.requests.inc({ method, route, status });
    if (!isStream) this.latency.observe({ method, route }, durationMs / 1000);
  }

  private histogram(
    name: string,
    help: string,
    labelNames: string[],
    buckets = WORK_SECONDS,
  ): Histogram {
    const registers = [this.registry];
    return new Histogram({
      name: `imprimatur_${name}_seconds`,
      help,
      labelNames,
      buckets,
      registers,
    });
  }

  private counter(name: string, help: string, labelNames: string[]): Counter {
    const registers = [this.registry];
    return new Counter({ name: `imprimatur_${name}_total`, help, labelNames, registers });
  }
}
