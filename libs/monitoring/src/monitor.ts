import { Logger, type INestApplicationContext } from '@nestjs/common';
import type { Settings } from '#config';
import { Backlog, Confidentiality, Runs } from '#engine';
import { EventLog } from '#event-log';
import { Projections } from '#projections';
import { foldTask, isAtRest, isTaskId, type TaskEvent } from '#tasks';
import { Activity, type Heard } from './activity.js';
import type { Exchange } from './exchange.js';
import { installationMetrics, type Sources } from './metrics/installation-metrics.js';
import { ProcessMetrics } from './metrics/process-metrics.js';
import type { Tracing } from './traces/tracing.js';

/** Turns what a process appends and answers into metrics, log lines and, if asked for, traces. */
export class Monitor {
  readonly metrics: ProcessMetrics;
  private readonly tasks = new Logger('Tasks');
  private readonly http = new Logger('Http');
  private readonly sources: Sources;
  private reading: Promise<string> | undefined;

  private constructor(
    app: INestApplicationContext,
    private readonly tracing: Tracing | undefined,
  ) {
    const runs = app.get(Runs);
    this.sources = { projections: app.get(Projections), backlog: app.get(Backlog) };
    this.metrics = new ProcessMetrics(() => runs.count);
    const activity = new Activity((span) => {
      this.metrics.finished(span);
      tracing?.finished(span);
    });
    runs.on('ended', (taskId) => activity.runEnded(taskId, Date.now()));
    app.get(EventLog).tail.watchOwn((event) => {
      activity.hear(event as Heard);
      this.tell(event as Heard);
    });
  }

  static async start(app: INestApplicationContext, settings: Settings): Promise<Monitor> {
    if (settings.tracing.receivers.length === 0) return new Monitor(app, undefined);
    const { Tracing } = await import('./traces/tracing.js');
    const [log, confidentiality] = [app.get(EventLog), app.get(Confidentiality)];
    // Any other stream may hold a confidential task's text without saying so, as a trial does.
    const mayQuote = async (id: string): Promise<boolean> =>
      isTaskId(id) &&
      (await confidentiality.reasonFor(foldTask(await log.read<TaskEvent>(id)))) === null;
    return new Monitor(app, new Tracing(settings, mayQuote));
  }

  /** In Prometheus's text format. Scrapes that overlap share their reads. */
  async scrape(): Promise<string> {
    this.reading ??= installationMetrics(this.sources)
      .then((registry) => registry.metrics())
      .finally(() => (this.reading = undefined));
    return (await Promise.all([this.reading, this.metrics.registry.metrics()])).join('\n');
  }

  answered(exchange: Exchange): void {
    const { requestId, taskId, method, route, status, durationMs, isProbe } = exchange;
    this.metrics.answered(exchange);
    if (!isProbe && route !== undefined) this.tracing?.answered(exchange);
    const isNews = !isProbe && (method === 'POST' || status === 429 || status >= 500);
    const fields = { requestId, taskId, method, route, status, durationMs: Math.round(durationMs) };
    this.http[isNews ? 'log' : 'debug'](`${method} ${route ?? '(no route)'} ${status}`, fields);
  }

  /** Sends the spans that are left. */
  async close(): Promise<void> {
    await this.tracing?.close();
  }

  private tell(event: Heard): void {
    const { streamId: taskId } = event;
    if (event.type === 'system/error') {
      // Its message may quote the task, and stays in the event log, where it can be erased.
      const { code, stage } = event.data;
      this.tasks.warn(`A task failed with ${code}`, { taskId, code, stage });
    } else if (event.type === 'task/status' && isAtRest(event.data.status)) {
      const { status } = event.data;
      this.metrics.rested(status);
      this.tasks.log(`A task is now ${status}`, { taskId, status });
    }
  }
}
