import { connect } from 'node:net';
import { describe, expect, it } from '@jest/globals';
import { eventually } from '../../support/eventually.js';
import { addPerson } from '../../support/people.js';
import { refusal } from '../../support/problems.js';
import { answerEverything, holdCalls, sharedServer } from '../../support/shared-server.js';
import { harbourTask } from '../../support/sources.js';

async function turnedAway(answer: Promise<Response>): Promise<string> {
  expect(Number((await answer).headers.get('retry-after'))).toBeGreaterThan(0);
  return refusal(answer, 503);
}

describe('a server at its limits', () => {
  const on = sharedServer('sqlite', {
    MAX_QUEUED_TASKS: '1',
    MAX_REQUESTS: '2',
    MAX_EVENT_STREAMS: '1',
    SHUTDOWN_GRACE_MS: '60000',
  });
  const openCalls = (): number =>
    on.world.model.received.filter(({ state }) => state === 'open').length;
  /** A request that lasts until the model is released. It makes a call for each tier. */
  const slowRequest = async (
    signal: AbortSignal | null = null,
  ): Promise<{ answer: Promise<Response> }> => {
    const before = openCalls();
    on.world.model.script({ hold: true });
    const answer = on.server.fetch('/model/test', { method: 'POST', body: '{}', signal });
    answer.catch(() => undefined);
    await eventually('its calls', () => openCalls() === before + 2);
    return { answer };
  };

  it('refuses new tasks, but not repeats, approvals or cancels', async () => {
    const { server, world } = on;
    const [gated, unstarted] = [await server.run(), await server.unstarted()];
    const held = holdCalls(world);
    const create = (): Promise<Response> =>
      server.post('/tasks', harbourTask(), { 'idempotency-key': 'one' });
    await eventually('the queue to be counted again', async () => (await create()).ok);
    await held;

    expect(await turnedAway(server.post('/tasks', harbourTask()))).toContain('MAX_QUEUED_TASKS');
    await turnedAway(server.post(`/tasks/${unstarted.id}/start`, {}));
    await turnedAway(server.post(`/tasks/${gated.id}/fork`, {}));
    expect((await server.client.listTasks()).items).toHaveLength(3);
    const { id } = (await (await create()).json()) as { id: string };
    expect((await server.answer(gated, 'approve')).status).toBe('done');
    expect((await server.client.cancelTask(id)).status).toBe('cancelled');
    await eventually('its calls to end', () => openCalls() === 0);
  });

  it('counts the work of a caller who has left, and keeps room for decisions', async () => {
    const { server, world } = on;
    const { id } = await server.unstarted();
    const leaving = new AbortController();
    await slowRequest(leaving.signal);
    leaving.abort();
    const { answer } = await slowRequest();

    await turnedAway(server.fetch('/tasks'));
    expect((await server.client.cancelTask(id)).status).toBe('cancelled');
    expect((await fetch(`${server.url}/readyz`)).status).toBe(200);

    answerEverything(world);
    expect((await answer).status).toBe(200);
    const headers = { authorization: `Bearer ${server.token}` };
    await eventually('both places to be free', async () =>
      (await (await fetch(`${server.url}/metrics`, { headers })).text()).includes(
        'requests_open 0',
      ),
    );
  });

  it('lets no user take every place, and loses none to a client that pipelines', async () => {
    const { server } = on;
    const mei = await addPerson(server, 'mei', ['author']);
    const stalled = connect(Number(new URL(server.url).port), '127.0.0.1');
    const head = `Host: local\r\nAuthorization: Bearer ${mei.server.token}\r\n`;
    const open = async (count: number): Promise<boolean> => {
      const headers = { authorization: `Bearer ${server.token}` };
      const metrics = await (await fetch(`${server.url}/metrics`, { headers })).text();
      return metrics.includes(`requests_open ${count}`) && metrics.includes('streams_open 0');
    };
    stalled.write(
      `POST /api/v1/tasks HTTP/1.1\r\n${head}Content-Type: application/json\r\nContent-Length: 9\r\n\r\n`,
    );
    await eventually('her request to be open', () => open(1));

    expect(await turnedAway(mei.server.fetch('/tasks'))).toContain('your requests');
    expect((await server.fetch('/tasks')).status).toBe(200);

    const [stream, list] = ['changes', 'tasks'].map(
      (path) => `GET /api/v1/${path} HTTP/1.1\r\n${head}\r\n`,
    );
    stalled.write(`{"a":"b"}${stream}${list}${list}`);
    for await (const bytes of stalled) if (String(bytes).includes('event: change')) break;
    await eventually('every place to be free', () => open(0));
  });

  it('limits event streams, and at SIGTERM breaks them and finishes other requests', async () => {
    const { server, world } = on;
    const stream = await server.fetch('/changes');
    const outcome = stream.text().catch(() => 'broken');
    expect(await turnedAway(server.fetch('/changes'))).toContain('event streams');
    const { answer } = await slowRequest();

    const exited = server.program.kill('SIGTERM');

    expect(await outcome).toBe('broken');
    expect(await turnedAway(fetch(`${server.url}/readyz`))).toContain('stopping');
    expect(await turnedAway(server.fetch('/tasks'))).toContain('stopping');
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
    answerEverything(world);
    expect(await (await answer).json()).toMatchObject({ ok: true });
    expect(await exited).toBe(0);
  });
});
