import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import type { Task } from '#sdk';
import { eventually } from '../../support/eventually.js';
import { addPerson } from '../../support/people.js';
import { refusal } from '../../support/problems.js';
import { harbourTask, teaTask } from '../../support/sources.js';
import { oneDialect } from '../../support/stores.js';
import { TraceReceiver } from '../../support/trace-receiver.js';
import { World, type Server } from '../../support/world.js';

const METRICS_TOKEN = 'scraper-canary-0123456789';
const TRACE = 'ab'.repeat(16);

const scrape = (url: string, token = METRICS_TOKEN): Promise<Response> =>
  fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${token}` } });

async function metricsOf(url: string): Promise<Record<string, number>> {
  const lines = (await (await scrape(url)).text()).matchAll(/^(?:imprimatur_)?(\w.*) (\S+)$/gm);
  return Object.fromEntries([...lines].map(([, name = '', value]) => [name, Number(value)]));
}

describe.each(oneDialect)('monitoring on %s', (dialect) => {
  let [world, server, task] = [] as unknown as [World, Server, Task];
  let [collector, langsmith] = [] as unknown as [TraceReceiver, TraceReceiver];
  let env: Record<string, string>;
  beforeAll(async () => {
    [collector, langsmith] = [await TraceReceiver.start(), await TraceReceiver.start()];
    world = await World.create(dialect);
    env = {
      METRICS_TOKEN,
      LLM_INTERNAL: 'true',
      OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
      OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
      OTEL_EXPORTER_OTLP_HEADERS: 'authorization=Bearer%20collector-canary',
      LANGSMITH_TRACING: 'true',
      LANGSMITH_API_KEY: 'langsmith-canary',
      LANGSMITH_ENDPOINT: langsmith.url,
      LANGCHAIN_TRACING_V2: 'true',
      LANGCHAIN_ENDPOINT: langsmith.url,
      LANGCHAIN_VERBOSE: 'true',
    };
    server = await world.serve(env);
    world.model.script({ role: 'outline', status: 503, times: 1 });
    const headers = {
      'x-request-id': 'from-the-proxy',
      traceparent: `00-${TRACE}-${'1'.repeat(16)}-01`,
    };
    const created = await server.post('/tasks', harbourTask(), headers);
    task = await server.atRest(((await created.json()) as Task).id);
  });
  afterAll(() => Promise.all([world.close(), collector.close(), langsmith.close()]));

  it('counts what the log holds', async () => {
    const metrics = await metricsOf(server.url);
    const events = await server.events(task.id);
    const spent = events.flatMap(({ type, payload }) =>
      type === 'agent/response' ? (payload as { tokens: { input: number } }).tokens.input : [],
    );
    const inputs = Object.entries(metrics).filter(([name]) => name.includes('type="input"'));
    expect(inputs.reduce((sum, [, n]) => sum + n, 0)).toBe(spent.reduce((sum, n) => sum + n));
    expect(metrics).toMatchObject({
      database_up: 1,
      queue_depth: 0,
      approvals_open: 1,
      'projection_halted{projection="tasks"}': 0,
      'model_retries_total{model="stand-in-strong"}': 1,
      'stage_seconds_count{stage="outline",outcome="ok"}': 1,
      'task_outcomes_total{status="awaiting_approval"}': 1,
      'http_requests_total{method="POST",route="/api/v1/tasks",status="201"}': 1,
    });
    expect(metrics['oldest_approval_age_seconds']).toBeGreaterThan(0);
    expect(metrics['process_resident_memory_bytes']).toBeGreaterThan(0);
    expect(Object.keys(metrics).join()).not.toContain(task.id);
  });

  it('shows metrics only to their token and to auditors', async () => {
    await refusal(fetch(`${server.url}/metrics`), 401);
    await refusal(scrape(server.url, `${METRICS_TOKEN}0`), 401);
    await refusal(
      server.fetch('/tasks', { headers: { authorization: `Bearer ${METRICS_TOKEN}` } }),
      401,
    );
    for (const [role, status] of [
      ['author', 403],
      ['auditor', 200],
    ] as const) {
      const { visitor } = await addPerson(server, role, [role]);
      expect((await visitor.fetch(`${server.url}/metrics`)).status).toBe(status);
    }
  });

  it('returns a request id, and makes one where the given one is unfit', async () => {
    const idFor = async (id: string): Promise<string | null> =>
      (await server.fetch('/nothing', { headers: { 'x-request-id': id } })).headers.get(
        'x-request-id',
      );
    expect(await idFor('abc-1')).toBe('abc-1');
    expect(await idFor('some "words"')).toMatch(/^[\da-f-]{36}$/);
  });

  it('logs JSON lines with ids, and no text or credential', async () => {
    expect(await server.program.kill('SIGTERM')).toBe(0);
    const { stderr, stdout } = server.program;
    const lines = stderr
      .trim()
      .split('\n')
      .map((line): unknown => JSON.parse(line));
    const taskId = task.id;
    expect(lines).toContainEqual(
      expect.objectContaining({ requestId: 'from-the-proxy', taskId, status: 201 }),
    );
    expect(lines).toContainEqual(expect.objectContaining({ taskId, status: 'awaiting_approval' }));
    expect(stderr + stdout).not.toMatch(/harbour|canary|\[chain/i);
  });

  it('traces a run, its stages and their calls, with no text', () => {
    const { spans } = collector;
    const calls = spans.filter(({ has }) => has['gen_ai.operation.name'] === 'chat');
    expect(calls).toHaveLength(world.model.received.length);
    const [failed, call] = calls.filter(({ has }) => has['gen_ai.agent.name'] === 'outline');
    expect(failed?.has['error.type']).toBe('retried');
    expect(call?.name).toBe('chat stand-in-strong');
    expect(call?.has['gen_ai.conversation.id']).toBe(task.id);
    expect(call?.has['gen_ai.usage.output_tokens']).toBeGreaterThan(0);
    const stage = spans.find(({ spanId }) => spanId === call?.parentSpanId);
    const run = spans.find(({ spanId }) => spanId === stage?.parentSpanId);
    expect([stage?.name, run?.name, run?.traceId]).toEqual([
      'stage outline',
      'invoke_workflow',
      call?.traceId,
    ]);
    expect(spans.find(({ traceId }) => traceId === TRACE)?.name).toBe('POST /api/v1/tasks');
    expect(collector.text + langsmith.text).not.toMatch(/harbour|\.messages/i);
  });

  it("gives each receiver its own key, and LangSmith nothing by LangChain's own tracer", () => {
    const seen = ({ received }: TraceReceiver): Set<string> =>
      new Set(
        received.map(({ path, headers }) =>
          [path, headers.authorization, headers['x-api-key']].join(),
        ),
      );
    expect(seen(collector)).toEqual(new Set(['/v1/traces,Bearer collector-canary,']));
    expect(seen(langsmith)).toEqual(new Set(['/otel/v1/traces,,langsmith-canary']));
    expect(langsmith.text).toContain('chat stand-in-strong');
    expect(langsmith.text).not.toContain('/api/v1');
  });

  it('answers on a worker, which quotes a task when asked to, unless it is confidential', async () => {
    const api = await world.serve({ LLM_INTERNAL: 'true' }, undefined, ['--no-tasks']);
    const worker = await world.worker({ ...env, WORKER_PORT: '0', TRACE_CONTENT: 'true' });
    const [, url = ''] = await worker.printed(/Health: (\S+)\/readyz/);
    const secret = await api.run(teaTask({ confidential: true }));
    await api.run();

    for (const path of ['/healthz', '/readyz']) expect((await fetch(url + path)).status).toBe(200);
    await refusal(fetch(`${url}/metrics`), 401);
    await refusal(fetch(`${url}/api/v1/tasks`), 404);
    await eventually('both runs to end', async () => (await metricsOf(url))['tasks_running'] === 0);
    expect(await metricsOf(url)).toMatchObject({
      approvals_open: 3,
      'task_outcomes_total{status="awaiting_approval"}': 2,
    });
    expect(await worker.kill('SIGTERM')).toBe(0);

    for (const { text } of [collector, langsmith]) {
      expect(text).toMatch(/harbour/i);
      expect(text).toContain(secret.id);
      expect(text).not.toContain('茶');
    }
  });
});
