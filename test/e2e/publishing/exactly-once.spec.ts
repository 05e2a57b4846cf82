import { execFileSync } from 'node:child_process';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import type { Task } from '#sdk';
import { Newsroom, planned, type Remote } from '../../support/channels/newsroom.js';
import type { Fault, Trap } from '../../support/channels/relay.js';
import { eventually } from '../../support/eventually.js';
import { harbourTask } from '../../support/sources.js';
import { hasMysql, oneDialect } from '../../support/stores.js';
import { payloads } from '../../support/task-history.js';
import { approvalOf, filesOf, publishedPath } from '../../support/task-steps.js';
import { World, type Server } from '../../support/world.js';

/** The request of each half. A webhook has only one. */
const HALVES: Record<string, Record<Remote, RegExp>> = {
  draft: { wordpress: /^POST .*\/posts&/, wechat: /draft\/add/, webhook: /^POST/ },
  publish: { wordpress: /^POST .*\/posts\/\d+/, wechat: /freepublish\/submit/, webhook: /^POST/ },
};
const HOLDS = Object.keys(HALVES).flatMap((half) =>
  (['hold request', 'hold reply'] as const).map((fault) => [half, fault] as const),
);

describe.each(oneDialect)('publishing to every channel at once, on %s', (dialect) => {
  let [world, room, server] = [] as unknown as [World, Newsroom, Server];
  let serial = 0;
  beforeAll(async () => {
    [world, room] = await Promise.all([World.create(dialect), Newsroom.open()]);
    server = await world.serve(room.settings);
    await room.allowIn(server);
  });
  afterAll(async () => {
    await world.close();
    await room.close();
  });

  async function atGate(): Promise<Task> {
    const { id } = await server.client.createTask(harbourTask());
    const channels = [...room.remotes, 'file'].map((channel) => ({ channel, draft: false }));
    return planned(server, id, { title: `Harbour ${++serial} 港`, channels });
  }

  /** Approves a new task, and waits until each channel has run into the fault. */
  async function caught(half: string, fault: Fault): Promise<{ task: Task; traps: Trap[] }> {
    const task = await atGate();
    const traps = room.remotes.map((name) =>
      room.relays[name].trap(HALVES[half]?.[name] ?? /$^/, fault),
    );
    await server.client.approve(task.id, approvalOf(task));
    await Promise.all(traps.map(({ sprung }) => sprung));
    return { task, traps };
  }

  async function expectOneOfEach({ id, article }: Task): Promise<void> {
    const { status, published } = await server.atRest(id);
    const { channels } = await server.client.publishing.getPublication(id);
    const approved = (name: string): unknown[] =>
      channels.filter(({ channel }) => channel === name).map(({ content }) => content);
    const posts = ((await room.wordpress?.posts()) ?? []).filter(
      (post) => post.title === article?.title && post.status === 'publish',
    );
    room.wechat.work();
    const articles = [...room.wechat.published.values()].filter(
      (one) => one.title === article?.title,
    );

    expect(status).toBe('done');
    expect(published.map(({ channel }) => channel).sort()).toEqual(
      [...room.remotes, 'file'].sort(),
    );
    expect(posts.map(({ content }) => asSent(content))).toEqual(approved('wordpress'));
    expect(articles.map(({ content }) => content)).toEqual(approved('wechat'));
    expect(room.receiver.about(id).map(({ data }) => data.content)).toEqual(approved('webhook'));
    expect(filesOf(world, id)).toEqual([article?.markdown]);
  }

  it.each(Object.keys(HALVES))(
    'leaves one post when the reply to the %s is dropped',
    async (half) => {
      const { task } = await caught(half, 'drop reply');

      await expectOneOfEach(task);

      const drafts = [...((await room.wordpress?.posts()) ?? []), ...room.wechat.drafts.values()];
      expect(drafts.filter((one) => !('status' in one) || one.status !== 'publish')).toEqual([]);
    },
  );

  describe('when the process is killed', () => {
    const tasks = new Map<string, Task>();
    let requests: number;
    beforeAll(async () => {
      // The file's scratch is a FIFO, which keeps the task from ending after the other receipts.
      const received = await atGate();
      execFileSync('mkfifo', [publishedPath(world, `.${received.id}.md.1.tmp`)]);
      await server.client.approve(received.id, approvalOf(received));
      await eventually('the receipts', async () => {
        return (await server.client.getTask(received.id)).published.length === room.remotes.length;
      });
      tasks.set('received', received);
      requests = room.relays.webhook.seen.filter(({ body }) => body.includes(received.id)).length;
      for (const [half, fault] of HOLDS) tasks.set(half + fault, (await caught(half, fault)).task);

      await server.program.kill('SIGKILL');
      server = await world.serve(room.settings);
    });

    it.each(HOLDS)('leaves one post, at the %s: %s', async (half, fault) => {
      await expectOneOfEach(tasks.get(half + fault) as Task);
    });

    it('sends nothing again after a receipt', async () => {
      const task = tasks.get('received') as Task;
      await expectOneOfEach(task);

      const intents = payloads(await server.events(task.id), 'delivery/intent');
      expect(intents.filter(({ channel }) => channel !== 'file')).toHaveLength(room.remotes.length);
      expect(room.relays.webhook.seen.filter(({ body }) => body.includes(task.id))).toHaveLength(
        requests,
      );
    });
  });

  // On SQLite a frozen process keeps its lock, so nobody takes over.
  const itIf = hasMysql ? it : it.skip;
  itIf('leaves one post when a frozen runner wakes after a takeover', async () => {
    const held = [];
    for (const [half, fault] of HOLDS) held.push(await caught(half, fault));
    const frozen = server;
    frozen.program.child.kill('SIGSTOP');
    server = await world.serve(room.settings);
    for (const { task } of held) await server.atRest(task.id);

    frozen.program.child.kill('SIGCONT');
    await Promise.all(held.flatMap(({ traps }) => traps.map((trap) => trap.release())));
    // Its exit shows that it has nothing more to do.
    expect(await frozen.program.kill('SIGTERM')).toBe(0);

    for (const { task } of held) await expectOneOfEach(task);
  });
});

/** Without the marker, and with entities as they were before WordPress padded them. */
const asSent = (stored: string): string =>
  stored.replace(/\n<!-- imprimatur:\w+ -->$/, '').replaceAll('&#0', '&#');
