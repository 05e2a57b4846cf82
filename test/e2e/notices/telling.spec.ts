import { describe, expect, it } from '@jest/globals';
import { NOTICE_SERVICES } from '#config';
import { ApiDescription } from '../../support/api-description.js';
import { heard, listed, noticeScene } from '../../support/notice-scene.js';
import { addPerson } from '../../support/people.js';
import { refusal } from '../../support/problems.js';
import { harbourTask } from '../../support/sources.js';

const SITE = 'https://press.example';

describe('what notices tell', () => {
  const { on, services } = noticeScene('sqlite', { PUBLIC_URL: SITE, RETENTION_DAYS: '0' });
  const everywhere = (...texts: string[]): Promise<string[]> =>
    Promise.all(NOTICE_SERVICES.map((service) => heard(services, service, ...texts)));
  const ownRows = async (): Promise<string> =>
    JSON.stringify(await on.world.store.sql("SELECT * FROM event_log WHERE type LIKE 'notice/%'"));

  it('tells every service of a wait and of the publication, and leaves the task alone', async () => {
    const task = await on.server.run();
    const [title, url] = [task.title, `${SITE}/tasks/${task.id}`];
    const [hook = '', ...chats] = await everywhere(url);

    expect(new Set(chats)).toEqual(
      new Set([`Imprimatur: “${title}” waits for an approver to approve it.\n${url}`]),
    );
    expect(JSON.parse(hook)).toEqual({
      type: 'task.waiting',
      timestamp: expect.stringMatching(/Z$/),
      data: {
        task: { id: task.id, title, url },
        approval: { id: task.approval?.id, kind: 'publish', channel: null },
        deliveries: [],
        openComments: 0,
        waitsFor: { role: 'approver', people: null },
      },
    });
    expect((await on.server.client.getTask(task.id)).version).toBe(task.version);

    await on.server.answer(task, 'approve');
    const [published = '', chat] = await everywhere(url, 'published');
    expect(chat).toBe(`Imprimatur: “${title}” was published.\nFile: published\n${url}`);
    expect(JSON.parse(published)).toMatchObject({
      type: 'task.published',
      data: { deliveries: [{ channel: 'file', state: 'published', url: null }] },
    });
    expect(
      await listed(on.server, { taskId: task.id, kind: 'published', status: 'sent' }),
    ).toMatchObject({ title, attempts: 1 });
  });

  it("keeps back the words of a task that is still its author's alone", async () => {
    on.world.model.script({ status: 400, times: 1 });
    const { id, error } = await on.server.run();
    const [hook = '', chat] = await everywhere(id);

    expect(JSON.parse(hook)).toMatchObject({
      type: 'task.failed',
      data: { task: { title: null }, error: { code: error?.code, message: null } },
    });
    expect(chat).toMatch(new RegExp(`^Imprimatur: Task ${id.slice(0, 8)} failed: [a-z ]+\n`));
  });

  it('logs neither a credential nor a text that a service echoes, and outlives an erasure', async () => {
    const credentials = [...Object.values(services.tokens), ...Object.values(services.secrets)];
    const echo = `Marl harbour ${credentials.join(' ')}`;
    services.faults.slack = [{ status: 400, body: echo }];
    services.faults.wecom = [{ body: { errcode: 40_058, errmsg: echo } }];
    const { server } = on;
    const task = await server.run();
    const failed = await listed(server, {
      taskId: task.id,
      destination: 'slack',
      status: 'failed',
    });
    await listed(server, { taskId: task.id, destination: 'wecom', status: 'failed' });
    const answers = [
      await server.client.notices.list(),
      await server.client.notices.listDestinations(),
    ];

    await server.program.printed(/Gave up on notice-wecom-\d+: refused 200 40058/);
    const seen = JSON.stringify(answers) + (await ownRows()) + server.program.stderr;
    expect(credentials.filter((secret) => seen.includes(secret))).toEqual([]);
    expect(await ownRows()).not.toMatch(new RegExp(`harbour|${task.title}`, 'i'));

    await server.client.cancelTask(task.id);
    await server.post(`/tasks/${task.id}/erase`, { reason: 'Asked for' });
    await server.client.notices.retry(failed.id);
    expect(await listed(server, { id: failed.id, status: 'dropped' })).toMatchObject({
      title: null,
    });
    expect(services.taken('slack', task.id)).toEqual([]);
  });

  it('answers as the API is described, and refuses what makes no sense', async () => {
    const { server } = on;
    const api = await ApiDescription.of(server.url);
    services.faults.feishu = [{ body: { code: 19_024, msg: 'Key Words Not Found' } }];
    const queued = await server.post('/notice-destinations/feishu/test', {});
    const { id, problem } = await listed(server, { kind: 'test', status: 'failed' });
    const answers = {
      testNoticeDestination: queued,
      listNotices: await server.fetch('/notices'),
      listNoticeDestinations: await server.fetch('/notice-destinations'),
      retryNotice: await server.post(`/notices/${id}/retry`, {}),
    };
    for (const [name, answer] of Object.entries(answers)) {
      expect([name, answer.ok, await api.misfits(api.route(name), answer)]).toEqual([
        name,
        true,
        [],
      ]);
    }
    expect(problem).toEqual({ reason: 'denied', status: 200, code: '19024' });

    await listed(server, { id, status: 'sent' });
    expect(await refusal(server.post(`/notices/${id}/retry`, {}), 409)).toMatch(/This is sent/);
    expect(await refusal(server.post('/notices/notices/retry', {}), 404)).toMatch(/no such/);
    expect(await refusal(server.post('/notice-destinations/fax/test', {}), 404)).toMatch(/NOTICE_/);
    const { notices } = server.client;
    const first = await notices.list({ destination: 'feishu', status: 'sent', limit: 1 });
    const second = await notices.list({ destination: 'feishu', cursor: first.nextCursor ?? '' });
    expect(first.items.map((one) => one.id)).toEqual([id]);
    expect(second.items.map((one) => one.kind)).toEqual([
      'waiting',
      'failed',
      'published',
      'waiting',
    ]);
  });

  it('tests and retries once for each Idempotency-Key', async () => {
    const { server } = on;
    const post = async (path: string): Promise<unknown> => {
      const answer = await server.post(path, {}, { 'idempotency-key': path });
      return ((await answer.json()) as { id?: string }).id;
    };
    services.faults.slack = [{ status: 400 }];
    const id = String(await post('/notice-destinations/slack/test'));
    await listed(server, { id, status: 'failed' });
    await post(`/notices/${id}/retry`);
    await listed(server, { id, status: 'sent' });

    expect([
      await post('/notice-destinations/slack/test'),
      await post(`/notices/${id}/retry`),
    ]).toEqual([id, id]);
    expect(await listed(server, { id })).toMatchObject({ status: 'sent', attempts: 2 });
  });

  it('tells of a channel that is left to its author, and that the others are out', async () => {
    const { server } = on;
    const { id } = await server.run();
    await server.client.publishing.editPlan(id, {
      channels: [{ channel: 'file' }, { channel: 'manual' }],
    });
    const held = await server.answer(await server.atRest(id), 'approve');

    await heard(services, 'slack', id, 'publish it by hand.\nFile: published · By hand: to do\n');
    expect(
      services.attempts('webhook', 'task.published').filter(({ text }) => text.includes(id)),
    ).toEqual([]);
    await server.answer(held, 'reject');
    await heard(services, 'slack', id, 'was published.\nFile: published · By hand: given up\n');
  });

  it('names the author and then the approver, in Chinese, and nothing of a confidential task', async () => {
    const changes = {
      NOTICE_LANGUAGE: 'zh',
      NOTICE_TITLES: 'always',
      LLM_INTERNAL: 'true',
      PUBLIC_URL: '',
    };
    const server = await on.restart(changes);
    const mei = await addPerson(server, 'mei', ['author'], '梅 <!channel>');
    const li = await addPerson(server, 'li', ['approver'], '李');
    const rule = { approvers: [li.actor], needed: 1, authorMay: false, submit: true };
    await server.post('/approval-rules/article', { rule });

    const task = await mei.server.run();
    expect(await heard(services, 'dingtalk', task.id)).toBe(
      `Imprimatur：“${task.title}”正在等待 梅 ‹!channel› 审阅并提交。\n${server.url}/tasks/${task.id}`,
    );
    await mei.server.post(`/tasks/${task.id}/submit`, { approvalId: task.approval?.id });
    await heard(services, 'dingtalk', task.id, '正在等待 李 审批。');

    const secret = await mei.server.run(harbourTask({ confidential: true }));
    const [hook = '', ...chats] = await everywhere(secret.id);
    expect(JSON.parse(hook)).toMatchObject({ data: { task: { title: null } } });
    for (const chat of chats)
      expect(chat).toMatch(`Imprimatur：任务 ${secret.id.slice(0, 8)} 正在等待`);
  });
});
