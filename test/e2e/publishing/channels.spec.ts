import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import type { NewTask, PlanEdit, Publication, Task } from '#sdk';
import { Newsroom, planned, pngOf } from '../../support/channels/newsroom.js';
import { hasWordpress } from '../../support/channels/wordpress.js';
import { downloaded, jsonIn, textIn, unzipped } from '../../support/dossiers.js';
import { eventually } from '../../support/eventually.js';
import { harbourTask, teaTask } from '../../support/sources.js';
import { oneDialect } from '../../support/stores.js';
import { payloads } from '../../support/task-history.js';
import { approvalOf, outcomeOf, publishedPath } from '../../support/task-steps.js';
import { World, type Server } from '../../support/world.js';

interface Shown {
  readonly status: string;
  readonly featured_media: number;
  readonly title: { rendered: string };
  readonly content: { rendered: string };
}

const to = (...names: string[]): PlanEdit => ({ channels: names.map((channel) => ({ channel })) });
const itIf = hasWordpress ? it : it.skip;

describe.each(oneDialect)('channels on %s', (dialect) => {
  let [world, room, server] = [] as unknown as [World, Newsroom, Server];
  beforeAll(async () => {
    [world, room] = await Promise.all([World.create(dialect), Newsroom.open()]);
    server = await world.serve(room.settings);
    await room.allowIn(server);
  });
  afterAll(async () => {
    await world.close();
    await room.close();
  });

  const atGate = async (plan: PlanEdit, request?: NewTask): Promise<Task> =>
    planned(server, (await server.run(request)).id, { title: 'Marl harbour', ...plan });
  const sent = async (plan: PlanEdit): Promise<Task> =>
    server.answer(await atGate(plan), 'approve');
  const publicationOf = ({ id }: Task): Promise<Publication> =>
    server.client.publishing.getPublication(id);
  const replanned = async ({ id }: Task, plan: PlanEdit): Promise<Task> =>
    server.atRest((await server.client.publishing.editPlan(id, plan)).id);
  const refusal = (request: Promise<unknown>): Promise<string> =>
    request.then(() => 'accepted', String);
  async function corrected(task: Task, plan: PlanEdit): Promise<Task> {
    const { id } = await server.client.recall.correct(task.id, { reason: 'A slip' });
    return replanned(await server.atRest(id), plan);
  }
  async function illustrated(task: Task, file: Blob, caption = ''): Promise<Task> {
    const { name } = await server.client.publishing.uploadImage(task.id, file);
    const sectionId = task.article?.sections[0]?.id ?? '';
    return replanned(task, { images: [{ name, sectionId, caption, position: 'start' }] });
  }

  describe('a plan', () => {
    it("cannot be approved until it is within each channel's limits", async () => {
      const { id } = await server.run();
      await server.client.publishing.editPlan(id, { ...to('wechat'), title: 'x'.repeat(33) });
      const task = await illustrated(await server.atRest(id), pngOf(1100));

      expect((await publicationOf(task)).problems).toEqual([
        'wechat: the title has 33 characters, and the limit is 32. Shorten it.',
        'wechat: it needs a cover. Upload one.',
        expect.stringMatching(/^wechat: picture 1 has 1,2[\d,]+ bytes/),
      ]);
      expect(await refusal(server.client.approve(id, approvalOf(task)))).toContain('needs a cover');

      const channels = [{ channel: 'wechat', title: 'Short' }];
      expect((await planned(server, id, { channels, images: [] })).approval?.blocker).toBeNull();
    });

    it('voids the approval when it changes, and pays for no call', async () => {
      const task = await atGate({});
      const again = await replanned(task, { summary: 'In my own words.' });

      expect(await outcomeOf(server.client.approve(task.id, approvalOf(task)))).toBe(409);
      expect(again.article?.summary).toBe('In my own words.');
      expect(again.usage).toEqual(task.usage);
    });

    it("holds a person's title to the forbidden terms", async () => {
      const request = harbourTask({ constraints: { forbiddenTerms: ['miracle'] } });

      expect((await atGate({ title: 'A Miracle' }, request)).approval?.blocker).toContain(
        '"miracle"',
      );
    });

    it('names what is wrong with a request, and changes nothing', async () => {
      const { id, version } = await server.run();
      const { publishing } = server.client;
      const wrong: [PlanEdit, string][] = [
        [to('ghost'), 'ghost is not among'],
        [to('file', 'file'), 'names a channel twice'],
        [{ channels: [{ channel: 'wechat', format: 'markdown' }] }, 'takes only html'],
        [{ channels: [{ channel: 'file', draft: true }] }, 'has no drafts'],
        [{ at: '2020-01-01T00:00:00Z' }, 'that time has passed'],
        [{ at: '2999-01-01T09:00:00' }, 'with its zone'],
        [{ cover: 'nothing.png' }, 'no such picture'],
        [{ revision: 7 }, 'Someone has changed the plan'],
      ];
      const files: [Blob, string][] = [
        [new Blob(['<svg xmlns="http://www.w3.org/2000/svg"/>']), 'is no picture'],
        [new Blob([]), 'is no picture'],
        [pngOf(2300), 'limit of 5 MB'],
      ];

      for (const [plan, why] of wrong)
        expect(await refusal(publishing.editPlan(id, plan))).toContain(why);
      for (const [file, why] of files)
        expect(await refusal(publishing.uploadImage(id, file))).toContain(why);
      expect((await server.client.getTask(id)).version).toBe(version);
    });
  });

  it('writes a page with its pictures, and posts them to the webhook', async () => {
    const file = pngOf();
    const plan: PlanEdit = {
      channels: [{ channel: 'file', format: 'html' }, { channel: 'webhook' }],
    };
    const task = await server.answer(
      await illustrated(await atGate(plan), file, 'The "wall"'),
      'approve',
    );
    const [page] = (await publicationOf(task)).channels;
    const path = `images/${page?.images[0]}`;
    const bytes = Buffer.from(await file.arrayBuffer());

    expect(readFileSync(publishedPath(world, `${task.id}.html`), 'utf8')).toBe(page?.content);
    expect(page?.content).toContain(`<img src="${path}" alt="The &#34;wall&#34;"`);
    expect(page?.content).toContain('<meta name="AIGC"');
    expect(readFileSync(publishedPath(world, path))).toEqual(bytes);
    const [{ data } = { data: null }] = room.receiver.about(task.id);
    expect(data?.content).toContain(`![The "wall"](${path})`);
    expect(data?.images).toContainEqual({
      path,
      mediaType: 'image/png',
      base64: bytes.toString('base64'),
    });
    expect(task.published).toContainEqual(
      expect.objectContaining({ channel: 'webhook', url: expect.stringContaining('cms.example') }),
    );
  });

  itIf("shows pictures in WordPress, and users' text as text", async () => {
    const title = 'Tides <b>& [gallery]</b> 潮汐';
    const gate = await illustrated(
      await atGate({ ...to('wordpress'), title }),
      pngOf(),
      '[embed]x[/embed]',
    );
    const [post] = (await server.answer(gate, 'approve')).published;
    const shown = await room.wordpress?.api<Shown>(`posts/${post?.remoteId}`);
    const [, source = ''] = /<img [^>]*src="([^"]+)"/.exec(shown?.content.rendered ?? '') ?? [];

    expect(post?.url).toMatch(/^http:.*\?p=\d+$/);
    expect(shown?.title.rendered).toBe(
      'Tides &#060;b&#062;&#038; &#091;gallery]&#060;/b&#062; 潮汐',
    );
    expect(shown?.content.rendered).toContain(
      '<figcaption>&#091;embed]x&#091;/embed]</figcaption>',
    );
    expect(shown?.content.rendered).toMatch(/data-aigc=.*AI-generated/);
    expect(shown?.featured_media).toBeGreaterThan(0);
    expect((await fetch(source)).headers.get('content-type')).toBe('image/png');
  });

  it('leaves a WeChat article among the drafts, with inline styles and plain endnotes', async () => {
    const request = teaTask({
      sources: teaTask().sources?.map((one) => ({ ...one, url: 'https://example.org/t' })),
    });
    const gate = await illustrated(
      await atGate({ ...to('wechat'), title: '云岭茶园' }, request),
      pngOf(),
    );
    room.wechat.token = 'token-of-the-account-2';
    const [post] = (await server.answer(gate, 'approve')).published;
    const { content = '', title } = room.wechat.drafts.get(post?.remoteId ?? '') ?? {};

    expect(post).toMatchObject({ channel: 'wechat', draft: true });
    expect(title).toBe('云岭茶园');
    expect(content).toMatch(/<h2 style=".*<img src="https:\/\/mmbiz.*<sup>\[1\]<\/sup>/s);
    expect(content).toMatch(/<p>\[1\] 茶园简报 \(https&#58;\/\/example\.org\/t\)/);
    expect(content).toContain('AI 生成内容');
    expect(content).not.toMatch(/<a |class=|<style/);
    const dossier = await unzipped(await downloaded(server, `/tasks/${gate.id}/dossier`));
    expect(jsonIn(dossier, 'receipts.json')).toMatchObject([{ channel: 'wechat', draft: true }]);
    expect(textIn(dossier, 'report.html')).toContain('草稿箱');
  });

  it('waits for a person to paste the text and give its URL', async () => {
    const task = await sent(to('manual', 'file'));
    const answer = (location?: string): Promise<Task> =>
      server.client.approve(task.id, { ...approvalOf(task), location });

    expect(task.approval).toMatchObject({ kind: 'manual_delivery', channel: 'manual' });
    expect(await outcomeOf(answer())).toBe(400);
    expect(await outcomeOf(server.client.cancelTask(task.id))).toBe(409);
    await answer('https://forum.example/t/1');
    expect(await server.atRest(task.id)).toMatchObject({
      status: 'done',
      published: [{ channel: 'file' }, { channel: 'manual', url: 'https://forum.example/t/1' }],
    });
  });

  describe('when one fails', () => {
    const intents = async ({ id }: Task): Promise<string[]> =>
      payloads(await server.events(id), 'delivery/intent').map(({ channel }) => channel);

    it('is retried alone or given up, and the others are not repeated', async () => {
      const echo = {
        errcode: 40164,
        errmsg: `${room.wechat.token} ${room.wechat.settings.WECHAT_APP_SECRET}`,
      };
      room.relays.wechat.trap(/draft\/add/, { status: 200, body: JSON.stringify(echo) });
      room.relays.webhook.trap(/^POST/, { status: 410, body: '' });
      const task = await sent(to('file', 'wechat', 'webhook'));

      expect(task).toMatchObject({ status: 'failed', published: [{ channel: 'file' }] });
      expect(task.error?.message).toMatch(
        /wechat.*\[redacted\] \[redacted\].*allow-list.*webhook.*410/,
      );
      await server.client.retryTask(task.id, { channel: 'wechat' });
      expect((await server.atRest(task.id)).error?.message).toMatch(/^The webhook channel failed/);
      await server.client.publishing.skipDelivery(task.id, {
        channel: 'webhook',
        reason: 'Closed',
      });

      expect(await server.atRest(task.id)).toMatchObject({ status: 'done', error: null });
      expect(await intents(task)).toEqual(['file', 'wechat', 'webhook', 'wechat']);
    });

    it('sends a webhook again under one id, and then takes it to be possibly out', async () => {
      const earlier = room.relays.webhook.seen.length;
      for (let n = 0; n < 6; n++) room.relays.webhook.trap(/^POST/, { status: 502, body: '' });
      const task = await sent(to('webhook'));

      expect(task.status).toBe('failed');
      expect(await outcomeOf(server.client.cancelTask(task.id))).toBe(409);
      await server.client.retryTask(task.id);
      expect((await server.atRest(task.id)).status).toBe('done');
      const ids = room.relays.webhook.seen
        .slice(earlier)
        .map(({ headers }) => headers['webhook-id']);
      expect([ids.length, new Set(ids).size]).toEqual([7, 1]);
    });

    it("can be changed again after WeChat's review has refused it, however late", async () => {
      room.wechat.verdict = 4;
      room.relays.wechat.trap(/freepublish\/get/, { status: 503, body: '' });
      const task = await sent({ channels: [{ channel: 'wechat', draft: false }] });
      room.wechat.verdict = 0;

      expect(task.error?.message).toContain("did not pass WeChat's review");
      expect((await replanned(task, { title: 'Milder' })).approval?.kind).toBe('publish');
    });

    it('asks a person when nothing shows what became of it', async () => {
      const gate = await atGate({ channels: [{ channel: 'wechat', draft: false }] });
      const trap = room.relays.wechat.trap(/freepublish\/submit/, 'hold request');
      await server.client.approve(gate.id, approvalOf(gate));
      await trap.sprung;
      room.wechat.drafts.clear();
      await trap.release();
      const task = await server.atRest(gate.id);

      expect(task.approval).toMatchObject({ kind: 'delivery_unknown', channel: 'wechat' });
      expect((await server.answer(task, 'approve')).published).toMatchObject([
        { url: expect.stringContaining('mp.weixin.example') },
      ]);
    });
  });

  it('updates the earlier post with a correction, where the channel can', async () => {
    const first = await sent(to(...room.remotes));
    const second = await server.answer(await corrected(first, { title: 'Marl port' }), 'approve');
    const third = await corrected(second, { title: 'Port Marl' });
    const idAt = ({ published }: Task, name: string): string =>
      published.find(({ channel }) => channel === name)?.remoteId ?? '';

    expect((await publicationOf(third)).channels.map(({ replaces }) => replaces?.taskId)).toEqual(
      room.remotes.map(() => second.id),
    );
    expect(room.wechat.drafts.get(idAt(first, 'wechat'))?.title).toBe('Marl port');
    expect(room.receiver.about(second.id)).toMatchObject([
      { type: 'article.corrected', data: { replaces: { id: idAt(first, 'webhook') } } },
    ]);
    const posts = (await room.wordpress?.posts()) ?? [];
    expect(posts.filter(({ title }) => title === 'Marl port')).toMatchObject(
      room.wordpress ? [{ id: Number(idAt(first, 'wordpress')), status: 'publish' }] : [],
    );

    const fork = await server.atRest((await server.client.forkTask(second.id, {})).id);
    expect((await publicationOf(fork)).channels.map(({ replaces }) => replaces)).toEqual(
      room.remotes.map(() => null),
    );
  });

  describe("a correction in WordPress, after someone's hand", () => {
    async function setStatus({ published }: Task, status: string): Promise<() => Promise<unknown>> {
      const id = Number(published[0]?.remoteId);
      await room.wordpress?.api(`posts/${id}`, { status });
      return async () => (await room.wordpress?.posts())?.find((post) => post.id === id);
    }

    itIf('does not go public as a draft, when they have published the earlier draft', async () => {
      const first = await sent({ channels: [{ channel: 'wordpress', draft: true }] });
      const post = await setStatus(first, 'publish');

      const second = await server.answer(await corrected(first, { title: 'Unseen' }), 'approve');

      expect(second.error?.message).toContain('approved only as a draft');
      expect(await post()).toMatchObject({ title: 'Marl harbour' });
    });

    itIf('leaves down what they have taken down, however often it is corrected', async () => {
      let task = await sent(to('wordpress'));
      const post = await setStatus(task, 'draft');

      for (const title of ['Once', 'Twice']) {
        task = await server.answer(await corrected(task, { title }), 'approve');
      }

      expect(await post()).toMatchObject({ title: 'Twice', status: 'draft' });
    });
  });

  it("keeps pictures' bytes out of lists, and unused ones out of forks", async () => {
    const { id } = await atGate({});
    await server.client.publishing.uploadImage(id, pngOf());
    const picturesIn = async (taskId: string): Promise<unknown[]> =>
      payloads(await server.events(taskId), 'artifact/saved')
        .filter(({ key }) => key.startsWith('image:'))
        .map(({ content }) => content);
    const listed = { mediaType: 'image/png', bytes: expect.any(Number) };

    expect(await picturesIn(id)).toEqual([listed, listed]);
    const fork = await server.atRest((await server.client.forkTask(id, {})).id);
    expect(await picturesIn(fork.id)).toEqual([listed]);
    expect(fork.approval?.blocker).toBeNull();
  });

  it("keeps the webhook's address out of the receipt, when the receiver echoes it", async () => {
    const body = JSON.stringify({ url: room.settings['WEBHOOK_URL'] });
    room.relays.webhook.trap(/^POST/, { status: 200, body });
    const { id, published } = await sent(to('webhook'));

    expect(published[0]).not.toHaveProperty('url');
    expect(JSON.stringify(await server.events(id))).not.toContain('a-token-in-the-path');
  });

  it('keeps to a schedule through a restart, unless it is cancelled or changed', async () => {
    const later = { ...to('webhook'), at: '2999-01-01T09:00:00+08:00' };
    const [cancelled, changed] = [await sent(later), await sent(later)];
    expect(cancelled.status).toBe('scheduled');
    expect((await publicationOf(cancelled)).at).toBe('2999-01-01T01:00:00.000Z');
    expect((await server.client.cancelTask(cancelled.id)).status).toBe('cancelled');

    const at = new Date(Date.now() + 2500).toISOString();
    const gate = await replanned(changed, { at });
    expect(gate.approval?.kind).toBe('publish');
    await server.client.approve(gate.id, approvalOf(gate));
    await server.atRest(gate.id);
    await server.program.kill();
    server = await world.serve(room.settings);
    await eventually(
      'its time',
      async () => (await server.client.getTask(gate.id)).status === 'done',
    );

    const intent = (await server.events(gate.id)).find(({ type }) => type === 'delivery/intent');
    expect(Date.parse(intent?.ts ?? '')).toBeGreaterThanOrEqual(Date.parse(at));
    expect([gate, cancelled].map(({ id }) => room.receiver.about(id).length)).toEqual([1, 0]);
  });

  it('is planned and approved on the command line, which stops at a problem', async () => {
    const { id } = await atGate({ ...to('wechat'), cover: null });
    const cover = join(world.store.dataDir, 'cover.png');
    writeFileSync(cover, Buffer.from(await pngOf().arrayBuffer()));
    const cli = async (...args: string[]): Promise<[number | null, string]> => {
      const program = world.cli(args, room.settings);
      return [await program.finish(), program.stdout + program.stderr];
    };

    expect(await cli('write', '--resume', id, '--yes')).toEqual([
      2,
      expect.stringContaining('needs a cover'),
    ]);
    expect(
      await cli('plan', id, '--cover', cover, '--channel', 'wechat:publish', 'file:html'),
    ).toEqual([0, expect.stringMatching(/wechat \(wx\w+\): html, with a cover\n.*file: html/s)]);
    expect(await cli('write', '--resume', id, '--yes')).toEqual([
      0,
      expect.stringContaining('at https://mp.weixin'),
    ]);
  });

  it('leaves no credential in the log or the output', async () => {
    const { WORDPRESS_PASSWORD: password = 'none is set', WECHAT_APP_SECRET: secret } =
      room.settings;
    const rows = await world.store.sql(
      "SELECT payload FROM event_log WHERE type <> 'agent/request'",
    );
    const all = JSON.stringify(rows) + server.program.stdout + server.program.stderr;

    expect(all).toContain('delivery_failed');
    for (const one of [
      password,
      secret,
      room.receiver.secret,
      'token-of-the',
      'a-token-in-the-path',
    ]) {
      expect(all.includes(one ?? '')).toBe(false);
    }
  });
});
