import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { knownSecretKey } from '#config';
import { eventually } from '../../support/eventually.js';
import { heard, listed, noticeScene } from '../../support/notice-scene.js';
import { oneDialect } from '../../support/stores.js';
import { World, type Server } from '../../support/world.js';

const NONE = { NOTICE_WEBHOOK_URL: '', NOTICE_WEBHOOK_SECRET: '', NOTICE_WECOM_URL: '' };

describe.each(oneDialect)('sending notices, on %s', (dialect) => {
  const patient = { NOTICE_TIMEOUT_MS: '120000', NOTICE_MAX_RETRIES: '2' };
  const { on, services, env } = noticeScene(dialect, patient, 'webhook', 'wecom');
  const hooked = { destination: 'webhook' } as const;
  const counts = (): number[] => [
    services.attempts('webhook').length,
    services.attempts('wecom').length,
  ];
  /** Notices go out in order, so once a new task's have, nothing older is still to come. */
  async function flush(server: Server): Promise<void> {
    const { id: taskId } = await server.run();
    await listed(server, { taskId, destination: 'webhook', status: 'sent' });
    await listed(server, { taskId, destination: 'wecom', status: 'sent' });
  }

  it('resends a webhook under one id, and gives up after its retries', async () => {
    services.faults.webhook = ['drop', { status: 302 }, { status: 500 }];
    services.faults.wecom = [{ body: { errcode: -1, errmsg: 'system busy' } }];
    const { id: taskId } = await on.server.run();
    const failed = await listed(on.server, { ...hooked, taskId, status: 'failed' });
    expect(failed).toMatchObject({ attempts: 3, problem: { reason: 'unavailable', status: 500 } });
    await listed(on.server, { destination: 'wecom', taskId, status: 'sent', attempts: 2 });

    await on.server.client.notices.retry(failed.id);
    await listed(on.server, { id: failed.id, status: 'sent', attempts: 4 });
    const sent = services.attempts('webhook', taskId).map(({ id, text }) => `${id} ${text}`);
    expect([sent.length, new Set(sent).size]).toEqual([4, 1]);
  });

  it('stops at a 410 until a test gets through, and then tells only of what still waits', async () => {
    const { server } = on;
    services.faults.webhook = [{ status: 410 }];
    await listed(server, { ...hooked, taskId: (await server.run()).id, status: 'failed' });
    const [over, open] = [await server.run(), await server.run()];
    await heard(services, 'wecom', open.id);
    await server.answer(over, 'reject');
    expect((await server.client.notices.listDestinations()).items[0]?.state).toBe('gone');
    expect(services.attempts('webhook', open.id)).toEqual([]);

    await server.client.notices.sendTest('webhook');
    await listed(server, { ...hooked, taskId: open.id, status: 'sent' });
    expect(services.attempts('webhook', over.id)).toEqual([]);
  });

  it('has one sender of two, which the other follows when it dies between intent and outcome', async () => {
    const standby = await on.world.serve(env);
    services.faults.webhook = ['hang'];
    const { id: taskId } = await standby.run();
    await heard(services, 'webhook', taskId);
    // The webhook hangs, and holds up neither the chat nor this task.
    const { id: nextId } = await standby.run();
    await listed(standby, { destination: 'wecom', taskId: nextId, status: 'sent' });
    const { id } = await listed(standby, { ...hooked, taskId, status: 'sending', attempts: 1 });

    await on.server.program.kill();
    await listed(standby, { id, status: 'sent', attempts: 2 });
    await listed(standby, { ...hooked, taskId: nextId, status: 'sent' });
    const [first, second, ...more] = services.attempts('webhook', taskId);
    expect([second?.id, more]).toEqual([first?.id, []]);
    expect([taskId, nextId].map((one) => services.attempts('wecom', one).length)).toEqual([1, 1]);
    expect(await standby.program.kill('SIGTERM')).toBe(0);
  });

  it('sends nothing again after emptied tables or a rebuild', async () => {
    const { store } = on.world;
    const [hooks = 0, chats = 0] = counts();
    const spared = ['event_log', '__drizzle_migrations'];
    for (const table of await store.tables()) {
      if (!spared.includes(table)) await store.sql(`DELETE FROM ${table}`);
    }
    const server = await on.restart();
    expect((await server.post('/projections/notices/rebuild', {})).status).toBe(202);

    await flush(server);
    expect(counts()).toEqual([hooks + 1, chats + 1]);
  });

  it('gathers what happens while a chat is away into one digest', async () => {
    const { server } = on;
    services.faults.wecom = [{ status: 410 }];
    await listed(server, {
      destination: 'wecom',
      taskId: (await server.run()).id,
      status: 'failed',
    });
    const backlog = await Promise.all([server.run(), server.run(), server.run()]);

    await server.client.notices.sendTest('wecom');
    await listed(server, { kind: 'digest', count: 3, status: 'sent' });
    const [digest = '', ...others] = services.taken('wecom', backlog[0].id);
    expect([digest.split('\n')[0], others]).toEqual(['Imprimatur: 3 waiting.', []]);
    for (const { id } of backlog) expect(digest).toContain(id);
  });

  it('keeps to Retry-After across a restart', async () => {
    services.faults.wecom = [{ status: 429, headers: { 'retry-after': '3600' } }];
    const { id: taskId } = await on.server.run();
    await eventually(
      'the refusal',
      async () => (await listed(on.server, { destination: 'wecom', taskId })).retryAt,
    );
    const server = await on.restart();
    await listed(server, { ...hooked, taskId: (await server.run()).id, status: 'sent' });

    const { retryAt, attempts } = await listed(server, { destination: 'wecom', taskId });
    expect([attempts, Date.parse(retryAt ?? '') - Date.now() > 3_000_000]).toEqual([1, true]);
    expect((await server.client.notices.listDestinations()).items[1]?.state).toBe('paused');
  });

  it('sends nothing again after an import, not even what the backup had still to send', async () => {
    const file = join(on.world.store.dataDir, 'backup.jsonl');
    await on.server.program.kill();
    expect(await on.world.cli(['log', 'export', file]).finish()).toBe(0);
    const [hooks = 0, chats = 0] = counts();
    const copy = await World.create('sqlite');
    try {
      const key = { SECRET_KEY: knownSecretKey(on.world.store.settings()) ?? '' };
      expect(await copy.cli(['log', 'import', file], key).finish()).toBe(0);
      const server = await copy.serve({ ...env, ...key });
      const held = await listed(server, { destination: 'wecom', status: 'failed' });
      expect(held.problem?.reason).toBe('restored');
      await flush(server);
      expect(counts()).toEqual([hooks + 1, chats + 1]);

      await server.client.notices.retry(held.id);
      await heard(services, 'wecom', held.taskId ?? '');
    } finally {
      await copy.close();
    }
  });

  it('does nothing without a destination, and tells a new one nothing of the past', async () => {
    const own = (): Promise<unknown[]> =>
      on.world.store.sql("SELECT id FROM event_log WHERE type LIKE 'notice/%'");
    const before = await own();
    const quiet = await on.restart(NONE);
    await quiet.run();
    expect(await own()).toEqual(before);
    expect((await quiet.post('/projections/notices/rebuild', {})).status).toBe(404);

    const server = await on.restart({ ...NONE, ...services.settings('slack') });
    const { id } = await server.run();
    const told = await heard(services, 'slack', id);
    expect([services.taken('slack'), told.match(/\/tasks\//g)?.length]).toEqual([[told], 1]);
  });
});
