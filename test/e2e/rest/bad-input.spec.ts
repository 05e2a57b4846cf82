import { hash } from 'node:crypto';
import { beforeAll, describe, expect, it } from '@jest/globals';
import { everyItem } from '#sdk';
import { ApiDescription } from '../../support/api-description.js';
import { NO_TASK, refusal } from '../../support/problems.js';
import { sharedServer } from '../../support/shared-server.js';
import { harbourTask } from '../../support/sources.js';
import { oneDialect } from '../../support/stores.js';
import { WELL_FORMED } from '../../support/well-formed.js';

describe.each(oneDialect)('bad input on %s', (dialect) => {
  const on = sharedServer(dialect);
  let api: ApiDescription;
  beforeAll(async () => {
    api = await ApiDescription.of(on.server.url);
  });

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
    const before = await on.world.store.logLength();
    const answer = on.server.fetch('/tasks', { method: 'POST', body: body() });
    expect(await refusal(answer, status)).toMatch(cause);
    expect(await on.world.store.logLength()).toBe(before);
  });

  it.each(['text/plain', 'application/x-www-form-urlencoded'])('refuses %s', async (type) => {
    const before = await on.world.store.logLength();
    const answer = on.server.post('/tasks', harbourTask(), { 'content-type': type });
    expect(await refusal(answer, 415)).toContain('application/json');
    expect(await on.world.store.logLength()).toBe(before);
  });

  it.each(['start', 'cancel', 'retry', 'approve'])(
    'refuses an unknown field in %s',
    async (verb) => {
      const { id, version } = await on.server.unstarted();
      expect(await refusal(on.server.post(`/tasks/${id}/${verb}`, { why: 'x' }), 400)).toContain(
        '"why"',
      );
      expect(await on.server.client.getTask(id)).toMatchObject({ version });
    },
  );

  const user = (changes: object): object => ({ username: 'mei', roles: ['author'], ...changes });

  it.each<[string, number, RegExp, object]>([
    ['/users', 400, /^username/, user({ username: 'mei lin' })],
    ['/users', 400, /^username/, user({ username: 'agent:write' })],
    ['/users', 400, /^username/, user({ username: 'a'.repeat(65) })],
    ['/users', 409, /admin is taken/, user({ username: 'Admin' })],
    ['/users', 400, /^roles: must hold/, user({ roles: [] })],
    ['/users', 400, /^roles\.0/, user({ roles: ['owner'] })],
    ['/users', 400, /^name.*control/, user({ name: 'Mei\u202enimda' })],
    ['/users', 400, /^email/, user({ email: 'mei' })],
    ['/users', 400, /^password.*10 characters/, user({ password: '🌊潮汐 tide' })],
    ['/users', 400, /^password.*repeat/, user({ password: 'abababababab' })],
    ['/users', 400, /^password.*1,024/, user({ password: 'tides'.repeat(205) })],
    ['/users/admin', 400, /"username"/, { username: 'root' }],
    ['/users/admin', 409, /built-in/, { disabled: true }],
    ['/users/__proto__', 404, /no such user/, { name: 'Mei' }],
    ['/users/%E7%BE%8E%00/link', 404, /no such user/, {}],
    ['/users/admin/tokens/0/revoke', 404, /no such token/, {}],
    ['/me', 400, /"roles"/, { name: 'Mei', roles: ['admin'] }],
    ['/me/tokens', 400, /^name: must not be empty/, { name: ' ' }],
    ['/me/tokens', 400, /^expiresAt: must be a time/, { name: 'A', expiresAt: 'soon' }],
    ['/me/tokens', 400, /^expiresAt.*future/, { name: 'A', expiresAt: '2001-01-01T00:00:00Z' }],
    ['/me/tokens', 400, /^expiresAt/, { name: 'A', expiresAt: '9999-12-31T23:59:59-01:00' }],
    ['/auth/sign-in', 400, /^password/, { username: 'mei', password: 7 }],
    ['/auth/sign-in', 413, /16 KiB/, { username: 'mei', password: 'a'.repeat(17_000) }],
    ['/auth/link', 401, /link/, { code: '潮.\0' }],
  ])('answers POST %s with %i and %s, and appends nothing', async (path, status, cause, body) => {
    const before = await on.world.store.logLength();
    expect(await refusal(on.server.post(path, body), status)).toMatch(cause);
    expect(await on.world.store.logLength()).toBe(before);
  });

  it('refuses a request for changes that names none', async () => {
    const { id, approval } = await on.server.run();
    const verdict = { approvalId: approval?.id, action: 'request_changes' };
    expect(await refusal(on.server.post(`/tasks/${id}/approve`, verdict), 400)).toMatch(/^comment/);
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

  it('takes the longest question in Chinese, and names the limit on a URL', async () => {
    const { id } = await on.server.client.knowledge.createBase({ name: 'Tea' });
    const search = (length: number): Promise<Response> =>
      on.server.fetch(`/knowledge-bases/${id}/search?q=${'茶'.repeat(length)}`);
    expect((await search(2000)).status).toBe(200);
    expect(await refusal(search(7500), 431)).toContain('64 KiB');
  });

  it('does not let other streams pass for tasks', async () => {
    await on.server.run();
    const rows = await on.world.store.sql<{ stream_id: string }>(
      "SELECT stream_id FROM event_log WHERE seq = 1 AND type <> 'task/created'",
    );
    expect(rows.length).toBeGreaterThanOrEqual(2);
    const before = await on.world.store.logLength();

    for (const id of [NO_TASK, ...rows.map((row) => encodeURIComponent(row.stream_id))]) {
      for (const route of api.routes.filter(({ path }) => path.includes('/tasks/{id}'))) {
        const path = route.path.replace('/api/v1', '').replace('{id}', id).replace(/{\w+}/, '1');
        const given = WELL_FORMED[route.operationId] ?? {};
        const answer =
          route.method === 'get'
            ? on.server.fetch(
                `${path}?${new URLSearchParams(given as Record<string, string>).toString()}`,
              )
            : on.server.post(path, given);
        expect(await refusal(answer, 404)).toBe('There is no such task.');
      }
    }
    expect(await on.world.store.logLength()).toBe(before);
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
});
