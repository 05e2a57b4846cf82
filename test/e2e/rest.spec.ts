import { hash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { STATUS_CODES } from 'node:http';
import { beforeAll, describe, expect, it } from '@jest/globals';
import { adminTokenPath } from '#config';
import { everyItem, type Page, type Problem, type Task } from '#sdk';
import { ApiDescription } from '../support/api-description.js';
import { SDK_TYPES, sdkTypesOf } from '../support/sdk-types.js';
import { sharedServer } from '../support/shared-world.js';
import { harbourTask } from '../support/sources.js';
import { dialects } from '../support/stores.js';

const NO_TASK = '0'.repeat(20);

/** The detail of a refusal, which has to be a problem document with the given status. */
async function refusal(answer: Promise<Response>, status: number): Promise<string> {
  const response = await answer;
  const problem = (await response.json()) as Problem;
  expect(problem).toMatchObject({ type: 'about:blank', title: STATUS_CODES[status], status });
  expect(response.status).toBe(status);
  expect(response.headers.get('content-type')).toMatch(/^application\/problem\+json/);
  return problem.detail;
}

describe.each(dialects)('the REST API on %s', (dialect) => {
  const on = sharedServer(dialect);
  let api: ApiDescription;
  beforeAll(async () => {
    api = await ApiDescription.of(on.server.url);
  });

  const post = (path: string, body: unknown, headers = {}): Promise<Response> =>
    on.server.fetch(path, { method: 'POST', body: JSON.stringify(body), headers });
  const unstarted = (): Promise<Task> => on.server.client.createTask(harbourTask({ start: false }));
  const logLength = async (): Promise<number> =>
    (await on.world.store.sql('SELECT id FROM event_log')).length;

  describe('access', () => {
    it('opens only the health checks and the description', async () => {
      const open = api.routes.filter(({ security }) => security?.length === 0);
      expect(open.map(({ path }) => path)).toEqual(['/healthz', '/readyz']);
      for (const path of ['/healthz', '/readyz', '/openapi.json']) {
        expect((await fetch(on.server.url + path)).status).toBe(200);
      }
    });

    it('refuses a missing or wrong token on every other route', async () => {
      const { url, token } = on.server;
      const { id } = await unstarted();
      const before = await logLength();
      const guarded = api.routes.filter(({ security }) => security === undefined);
      const wrong = ['Bearer', `Bearer ${token}0`, `Bearer ${token.slice(1)}`, `Basic ${token}`];
      expect(guarded).toHaveLength(api.routes.length - 2);

      for (const { method, path } of guarded) {
        for (const headers of [{}, ...wrong.map((authorization) => ({ authorization }))]) {
          const answer = fetch(url + path.replace('{id}', id), { method, headers });
          expect(await refusal(answer, 401)).toMatch(/token/);
          expect((await answer).headers.get('www-authenticate')).toBe('Bearer');
        }
      }
      expect(await logLength()).toBe(before);
    });

    it('keeps the token in a file that only its owner can read, and never prints it', () => {
      const { program, token } = on.server;
      expect(statSync(adminTokenPath(on.world.store.dataDir)).mode & 0o777).toBe(0o600);
      expect(program.stdout + program.stderr).not.toContain(token);
    });
  });

  describe('bad input', () => {
    const json = (changes: object): string => JSON.stringify({ ...harbourTask(), ...changes });
    const source = (changes: object): object => ({ title: 'Notes', text: 'Text.', ...changes });
    const sources = (count: number, changes: object): string =>
      json({ sources: Array.from({ length: count }, () => source(changes)) });

    it.each<[string, number, RegExp, () => string | Buffer]>([
      ['bad JSON', 400, /not valid JSON/, () => '{"brief": "Tides'],
      ['invalid UTF-8', 400, /UTF-8/, () => Buffer.from('{"brief": "caf\xe9"}', 'latin1')],
      ['no body', 400, /expected object/, () => ''],
      ['an array', 400, /expected object/, () => '[]'],
      ['an unknown field', 400, /"colour"/, () => json({ colour: 'red' })],
      ['an unknown nested field', 400, /sources\.0.*"page"/, () => sources(1, { page: 3 })],
      ['an unknown target', 400, /target/, () => json({ target: 'sonnet' })],
      ['no brief', 400, /^brief/, () => json({ brief: undefined })],
      ['an empty brief', 400, /^brief: must not be empty/, () => json({ brief: '' })],
      ['a blank brief', 400, /^brief: must not be empty/, () => json({ brief: ' \n\0\u3000' })],
      ['a long brief', 400, /^brief.*20,000/, () => json({ brief: 'a'.repeat(20_001) })],
      ['a long source', 400, /text.*2,000,000/, () => sources(1, { text: 'a'.repeat(2_000_001) })],
      ['too much in all', 400, /8,000,000/, () => sources(5, { text: 'a'.repeat(1_600_001) })],
      ['too many sources', 400, /200 sources/, () => sources(201, {})],
      ['a body past the limit', 413, /32 MiB/, () => json({}).padEnd(32 * 1024 * 1024 + 1)],
    ])('names the cause of %s, and appends nothing', async (_, status, cause, body) => {
      const before = await logLength();
      const answer = on.server.fetch('/tasks', { method: 'POST', body: body() });
      expect(await refusal(answer, status)).toMatch(cause);
      expect(await logLength()).toBe(before);
    });

    it.each(['text/plain', 'application/x-www-form-urlencoded'])('refuses %s', async (type) => {
      const before = await logLength();
      const answer = post('/tasks', harbourTask(), { 'content-type': type });
      expect(await refusal(answer, 415)).toContain('application/json');
      expect(await logLength()).toBe(before);
    });

    it.each(['start', 'cancel', 'retry', 'approve'])(
      'refuses an unknown field in %s',
      async (verb) => {
        const { id, version } = await unstarted();
        expect(await refusal(post(`/tasks/${id}/${verb}`, { why: 'x' }), 400)).toContain('"why"');
        expect(await on.server.client.getTask(id)).toMatchObject({ version });
      },
    );

    it('refuses a request for changes that names none', async () => {
      const { id, approval } = await on.server.run();
      const verdict = { approvalId: approval?.id, action: 'request_changes' };
      expect(await refusal(post(`/tasks/${id}/approve`, verdict), 400)).toMatch(/^comment/);
    });

    it.each<[string, number, RegExp]>([
      ['/nowhere', 404, /nowhere/],
      [`/tasks/${NO_TASK}`, 404, /no such task/],
      ['/tasks/%zz', 400, /%zz/],
      [`/tasks/${'a'.repeat(101)}`, 414, /length/],
      ['/tasks?limit=0', 400, /^limit/],
      ['/tasks?limit=1001', 400, /^limit/],
      ['/tasks?cursor=next', 400, /^cursor/],
      ['/tasks?createdFrom=yesterday', 400, /^createdFrom/],
      ['/tasks?state=done', 400, /"state"/],
      ['/approvals?kind=', 400, /^kind/],
    ])('answers GET %s with a problem document', async (path, status, cause) => {
      expect(await refusal(on.server.fetch(path), status)).toMatch(cause);
    });

    it('does not let other streams pass for tasks', async () => {
      await on.server.run();
      const rows = await on.world.store.sql<{ stream_id: string }>(
        "SELECT stream_id FROM event_log WHERE seq = 1 AND type <> 'task/created'",
      );
      expect(rows.length).toBeGreaterThanOrEqual(2);
      const before = await logLength();

      for (const id of [NO_TASK, ...rows.map((row) => encodeURIComponent(row.stream_id))]) {
        for (const route of api.routes.filter(({ path }) => path.includes('/tasks/{id}'))) {
          const path = route.path.replace('/api/v1', '').replace('{id}', id);
          const body = route.operationId === 'approve' ? { approvalId: 'a', action: 'reject' } : {};
          const answer = route.method === 'get' ? on.server.fetch(path) : post(path, body);
          expect(await refusal(answer, 404)).toBe('There is no such task.');
        }
      }
      expect(await logLength()).toBe(before);
    });
  });

  it('takes emoji, NUL and lone surrogates from people and models with every digest intact', async () => {
    const { server, world } = on;
    const [odd, kept] = ['🌊 a\0b \ud83d c \udc00', '🌊 a\0b \ufffd c \ufffd'];
    const request = harbourTask({ brief: `Marl harbour ${odd}` });
    const text = `The harbour of Marl flies the flag ${odd} over its 2 piers.`;
    request.sources?.push({ title: `Flags ${odd}`, text });
    world.model.script({ content: odd, times: 1 });

    const revised = await server.answer(await server.run(request), 'request_changes', odd);
    const done = await server.answer(revised, 'approve', odd);

    expect(done).toMatchObject({ status: 'done', brief: `Marl harbour ${kept}` });
    expect(world.published()[`${done.id}.md`]).toBe(done.article?.markdown);
    expect((await server.calls(done.id))[0]?.response?.content).toBe(kept);
    expect((await server.client.listTasks({ limit: 1 })).items[0]?.brief).toBe(done.brief);
    const timeline = await everyItem((cursor) => server.client.getTimeline(done.id, { cursor }));
    expect(timeline.at(-1)?.message).toContain('Published');
    const verdicts = (await server.events(done.id)).filter(({ payload }) => 'action' in payload);
    expect(verdicts.map(({ payload }) => payload['comment'])).toEqual([kept, kept]);

    const rows = await world.store.sql<{ payload: string; digest: string }>(
      'SELECT payload, digest FROM event_log WHERE stream_id = ?',
      [done.id],
    );
    expect(rows).toHaveLength(done.version);
    expect(rows.filter(({ payload, digest }) => hash('sha256', payload) !== digest)).toEqual([]);
  });

  describe('Idempotency-Key', () => {
    it('gives a repeat the first answer, although the task has moved on', async () => {
      const { client } = on.server;
      const first = await client.createTask(harbourTask(), { idempotencyKey: 'create' });
      const { id, approval } = await on.server.atRest(first.id);
      const verdict = { approvalId: approval?.id ?? '', action: 'approve' } as const;
      const approved = await client.approve(id, verdict, { idempotencyKey: 'approve' });
      expect(await on.server.atRest(id)).toMatchObject({ status: 'done' });
      const before = await logLength();

      expect(await client.createTask(harbourTask(), { idempotencyKey: 'create' })).toEqual(first);
      expect(await client.approve(id, verdict, { idempotencyKey: 'approve' })).toEqual(approved);
      await expect(client.approve(id, verdict)).rejects.toMatchObject({ status: 409 });
      expect(await logLength()).toBe(before);
    });

    it('makes one task of racing repeats', async () => {
      const before = await logLength();
      const create = (): Promise<Task> =>
        on.server.client.createTask(harbourTask({ start: false }), { idempotencyKey: 'race' });
      const [first, ...others] = await Promise.all(Array.from({ length: 12 }, create));

      for (const other of others) expect(other).toEqual(first);
      expect((await logLength()) - before).toBe(first?.version);
    });

    it('refuses a key that was used for another request', async () => {
      const key = { 'idempotency-key': 'reuse' };
      const request = harbourTask({ start: false });
      const { id } = (await (await post('/tasks', request, key)).json()) as Task;
      const before = await logLength();

      const another = post('/tasks', { ...request, brief: 'Another' }, key);
      expect(await refusal(another, 422)).toContain('Idempotency-Key');
      expect(await refusal(post(`/tasks/${id}/cancel`, {}, key), 422)).toContain('Idempotency-Key');
      expect(await logLength()).toBe(before);
    });
  });

  describe('reading', () => {
    let done: Task, atPublish: Task, escalated: Task, cancelled: Task;
    const idsOf = ({ items }: Page<{ id: string }>): string[] => items.map(({ id }) => id);
    const get = async (path: string): Promise<Page<unknown>> =>
      (await (await on.server.fetch(path)).json()) as Page<unknown>;

    beforeAll(async () => {
      const { server, world } = on;
      done = await server.answer(await server.run(), 'approve');
      atPublish = await server.run();
      world.model.script({ failReview: true });
      escalated = await server.run();
      cancelled = await server.client.cancelTask((await server.run()).id);
    });

    it.each(['/tasks', '/approvals', '/tasks/ID/events', '/tasks/ID/calls', '/tasks/ID/timeline'])(
      'pages through %s with nothing lost or repeated',
      async (template) => {
        const path = template.replace('ID', done.id);
        const { items: all } = await get(`${path}?limit=1000`);
        expect(all.length).toBeGreaterThan(1);

        for (const limit of [1, 3, all.length]) {
          let pages = 0;
          const paged = await everyItem((cursor) => {
            pages++;
            return get(`${path}?limit=${limit}${cursor ? `&cursor=${cursor}` : ''}`);
          });
          expect(paged).toEqual(all);
          expect(pages).toBe(Math.ceil(all.length / limit));
        }
      },
    );

    it('lists tasks newest first, by status, target and time', async () => {
      const list = async (filter: object): Promise<string[]> =>
        idsOf(await on.server.client.listTasks({ createdFrom: done.createdAt, ...filter }));

      expect(await list({ target: done.target })).toEqual(
        [cancelled, escalated, atPublish, done].map(({ id }) => id),
      );
      expect(await list({ target: 'another' })).toEqual([]);
      expect(await list({ status: 'awaiting_approval' })).toEqual([escalated.id, atPublish.id]);
      expect(await list({ status: 'done,cancelled' })).toEqual([cancelled.id, done.id]);
      expect(await list({ createdBefore: escalated.createdAt })).toEqual([atPublish.id, done.id]);
    });

    it('lists only open gates, oldest first and by kind', async () => {
      const { client } = on.server;
      const open = [atPublish, escalated].map(({ approval }) => approval?.id);
      expect(idsOf(await client.listApprovals()).slice(-2)).toEqual(open);
      expect(idsOf(await client.listApprovals({ kind: 'review_escalation' }))).toEqual([open[1]]);
    });

    it('shows a task as of any of its events, and of no other', async () => {
      const { server } = on;
      let status: unknown = 'pending';
      for (const { seq, ts, type, payload } of await server.events(done.id)) {
        if (type === 'task/status') status = payload['status'];
        const then = await server.client.getTask(done.id, { at: seq });
        expect(then).toMatchObject({ version: seq, updatedAt: ts, status });
      }
      expect(await server.client.getTask(done.id, { at: 1 })).toMatchObject({ article: null });
      expect(await server.client.getTask(done.id, { at: done.version })).toEqual(done);
      for (const at of [0, 1.5, done.version + 1]) {
        expect(await refusal(server.fetch(`/tasks/${done.id}?at=${at}`), 400)).toMatch(/^at/);
      }
    });

    it('keeps its place in the list of tasks while new ones arrive', async () => {
      const { client } = on.server;
      const { nextCursor } = await client.listTasks({ limit: 2 });
      await unstarted();
      const next = await client.listTasks({ limit: 2, cursor: nextCursor ?? '' });
      expect(idsOf(next)).toEqual([atPublish.id, done.id]);
    });
  });

  it('records the tokens that the endpoint reported, for unusable replies too', async () => {
    const { server, world } = on;
    const usage = { prompt_tokens: 70, completion_tokens: 5 };
    const cached = { ...usage, prompt_tokens_details: { cached_tokens: 30 } };
    world.model.script({ body: JSON.stringify({ choices: [], usage: cached }) });
    const before = world.model.received.length;

    const task = await server.run();

    const calls = world.model.received.length - before;
    expect(calls).toBeGreaterThan(1);
    expect(task.usage).toMatchObject({
      calls,
      inputTokens: 70 * calls,
      outputTokens: 5 * calls,
      cachedTokens: 30 * calls,
      totalTokens: 75 * calls,
    });
    expect((await server.client.listTasks({ limit: 1 })).items[0]?.usage).toEqual(task.usage);
  });

  describe('the OpenAPI document', () => {
    it("is what the client's types were generated from", async () => {
      expect(readFileSync(SDK_TYPES, 'utf8')).toBe(await sdkTypesOf(on.server.url));
    });

    it('names each operation once, and declares its path parameters', () => {
      const names = new Set(api.routes.map(({ operationId }) => operationId));
      expect(names.size).toBe(api.routes.length);
      for (const { path, parameters } of api.routes) {
        const declared = parameters.filter((one) => one.in === 'path' && one.required);
        expect(declared.map(({ name }) => `{${name}}`)).toEqual(path.match(/{\w+}/g) ?? []);
      }
    });

    it('refers only to schemas that it holds', () => {
      const refs = JSON.stringify(api.document).match(/(?<="\$ref":")[^"]+/g);
      const held = Object.keys(api.document.components.schemas);
      expect(new Set(refs)).toEqual(new Set(held.map((name) => `#/components/schemas/${name}`)));
    });

    it('requires a body just where the server does', async () => {
      for (const { path, requestBody } of api.routes.filter(({ method }) => method === 'post')) {
        const where = path.replace('/api/v1', '').replace('{id}', NO_TASK);
        const { status } = await on.server.fetch(where, { method: 'POST' });
        expect([path, status]).toEqual([path, requestBody?.required ? 400 : 404]);
      }
    });

    it('describes the real answers of every operation', async () => {
      const { server, world } = on;
      const unchecked = new Set(api.routes.map(({ operationId }) => operationId));
      const check = async (name: string, id: string, status: number, init = {}): Promise<void> => {
        const route = api.route(name);
        const path = route.path.replace('{id}', id);
        const response = await (path.startsWith('/api/v1')
          ? server.fetch(path.slice('/api/v1'.length), { method: route.method, ...init })
          : fetch(server.url + path));
        const misfits = await api.misfits(route, response);
        expect([name, response.status, misfits]).toEqual([name, status, []]);
        unchecked.delete(name);
      };
      world.model.script({ status: 400, times: 1 });
      const { id } = await server.run();
      await check('getTask', id, 200);
      await check('retryTask', id, 200);
      const verdict = { approvalId: (await server.atRest(id)).approval?.id, action: 'approve' };
      for (const { operationId } of api.routes.filter(({ method }) => method === 'get')) {
        await check(operationId, id, 200);
      }
      await check('approve', id, 200, { body: JSON.stringify(verdict) });
      await check('approve', id, 409, { body: JSON.stringify(verdict) });
      await check('getEvents', id, 200, { headers: { accept: 'text/event-stream' } });
      await check('getTask', id, 200);
      await check('createTask', '', 201, { body: JSON.stringify(harbourTask({ start: false })) });
      const other = await unstarted();
      await check('startTask', other.id, 200);
      await check('cancelTask', other.id, 200);
      expect([...unchecked]).toEqual([]);
    });
  });
});
