import { describe, expect, it } from '@jest/globals';
import iconv from 'iconv-lite';
import { MAX_FILE_BYTES } from '#documents';
import type { Intake } from '#sdk';
import { fileOf, picture, TestBase } from '../../support/knowledge.js';
import { refusal } from '../../support/problems.js';
import { sharedServer } from '../../support/shared-server.js';
import { oneDialect } from '../../support/stores.js';

const PIERS = '# Marl harbour\n\n## Piers\n\nThe north pier is 420 metres long.\n';
const TEA = '云岭茶园位于海拔一千二百米的山坡上，春茶约占全年产量的六成，主要销往周边的几个城市。';

describe.each(oneDialect)('documents on %s', (dialect) => {
  const on = sharedServer(dialect);

  it('takes the good files of a batch, says why not the others, and finds what is ready', async () => {
    const base = await TestBase.create(on.server);
    const { knowledge } = on.server.client;
    const files = [
      picture(),
      fileOf('piers.md', PIERS),
      fileOf('empty.txt', ''),
      fileOf('huge.txt', Buffer.alloc(MAX_FILE_BYTES + 10, 'a')),
      fileOf('简报.txt', iconv.encode(TEA, 'gbk')),
    ];
    const { items } = await knowledge.addFiles(base.id, files, { date: '2026-03-01' });
    expect(items.map(({ name }) => name)).toEqual(files.map(({ name }) => name));
    expect(items[3]).toMatchObject({
      id: null,
      outcome: 'refused',
      error: expect.stringMatching(/50 MB/),
    });

    const taken = items.flatMap(({ id }) => id ?? []);
    const [scan, piers, empty, tea] = await Promise.all(taken.map((id) => base.settled(id)));
    for (const failed of [scan, empty]) {
      expect(failed).toMatchObject({
        status: 'failed',
        text: null,
        error: expect.stringMatching(/\w/),
      });
    }
    expect(tea).toMatchObject({ status: 'ready', text: expect.stringContaining(TEA) });
    expect(await base.find('春茶产量')).toEqual([tea?.id]);
    const [hit] = (await knowledge.search(base.id, { q: 'north pier', from: '2026-03-01' })).items;
    expect(hit).toMatchObject({ documentId: piers?.id, title: 'Marl harbour', date: '2026-03-01' });
    expect(piers?.text?.slice(hit?.start, hit?.end)).toBe(hit?.text);
    const chunks = await knowledge.listChunks(base.id, piers?.id ?? '');
    expect(hit).toMatchObject({
      ...chunks.items[hit?.chunk ?? -1],
      heading: expect.stringMatching(/Piers/),
    });
    expect((await knowledge.search(base.id, { q: 'pier', to: '2026-02-28' })).items).toEqual([]);

    const listed = async (query: object): Promise<string[]> =>
      (await knowledge.listDocuments(base.id, query)).items.map(({ name }) => name);
    const { nextCursor: cursor } = await knowledge.listDocuments(base.id, { limit: 3 });
    expect(await listed({ cursor })).toEqual(['scan.png']);
    expect(await listed({ status: 'failed' })).toEqual(['empty.txt', 'scan.png']);
    expect(await listed({ q: 'ＭＡＲＬ piers' })).toEqual(['piers.md']);
    expect((await knowledge.getBase(base.id)).documents).toMatchObject({ ready: 2, failed: 2 });
  });

  it('takes texts as JSON, each on its own merits', async () => {
    const base = await TestBase.create(on.server);
    const good = { title: 'Piers', text: PIERS, url: 'https://example.com/piers' };
    const bad = [
      { title: 'Blank', text: ' ' },
      { ...good, url: 'javascript:1' },
      { ...good, date: '2026-02-30' },
      7,
    ];
    const path = `/knowledge-bases/${base.id}/documents`;
    const answer = await on.server.post(path, { documents: [...bad, good] });
    const { items } = (await answer.json()) as { items: Intake[] };

    expect(items.map(({ error }) => error?.split(':')[0])).toEqual([
      'text',
      'url',
      'date',
      'Invalid input',
      undefined,
    ]);
    expect(await base.settled(items[4]?.id ?? '')).toMatchObject({ ...good, status: 'ready' });
    expect(await refusal(on.server.post(path, { documents: [] }), 400)).toMatch(/documents/);
  });

  it('keeps the files before a break in the body, and takes multipart on no other route', async () => {
    const base = await TestBase.create(on.server);
    const part = (head: string, body: string): string =>
      `--b\r\nContent-Disposition: form-data; ${head}\r\n\r\n${body}`;
    const body = [
      part('name="date"', '2026-01-01\r\n'),
      part('name="f"; filename="../../whole.md"', `${PIERS}\r\n`),
      part('name="f"; filename="cut.md"', 'The south pier'),
    ].join('');
    const init = {
      method: 'POST',
      body,
      headers: { 'content-type': 'multipart/form-data; boundary=b' },
    };

    expect(
      await (await on.server.fetch(`/knowledge-bases/${base.id}/documents`, init)).json(),
    ).toMatchObject({
      items: [
        { name: 'date', outcome: 'refused', error: expect.stringMatching(/query string/) },
        { name: 'whole.md', outcome: 'added' },
        { outcome: 'refused', error: expect.stringMatching(/damaged/) },
      ],
    });
    expect(await refusal(on.server.fetch('/knowledge-bases', init), 415)).toMatch(/json/);
  });

  it('gives back a file of several pieces byte for byte, as a download that no browser runs', async () => {
    const base = await TestBase.create(on.server);
    const bytes = Buffer.from(Array.from({ length: 900_000 }, (_, i) => (i * i) % 251));
    const { id } = await base.upload(fileOf('报告.html', bytes));
    const response = await on.server.client.knowledge.getFile(base.id, id ?? '');

    expect(Buffer.from(await response.arrayBuffer()).equals(bytes)).toBe(true);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': expect.stringMatching(/^attachment;.*%E6%8A%A5%E5%91%8A\.html/),
      'x-content-type-options': 'nosniff',
    });
  });

  it('makes one document of uploads that race, and brings back a withdrawn file only when asked', async () => {
    const base = await TestBase.create(on.server);
    const racing = await Promise.all(
      ['a', 'b', 'c', 'd'].map((name) => base.upload(fileOf(`${name}.md`, PIERS))),
    );
    expect(racing.map(({ outcome }) => outcome).sort()).toEqual([
      'added',
      ...Array<string>(3).fill('duplicate'),
    ]);
    const { id } = await base.settled(racing[0]?.id ?? '');
    expect(new Set(racing.map((item) => item.id))).toEqual(new Set([id]));
    const sameName = await base.add(fileOf('a.md', 'The quay is paved.'));
    expect([(await base.get(id)).withdrawal, sameName.supersedes]).toEqual([null, []]);

    expect((await base.withdraw(id)).withdrawal).toMatchObject({
      reason: 'Wrong figures',
      by: 'admin',
    });
    expect(await base.upload(fileOf('a.md', PIERS))).toMatchObject({ id, outcome: 'withdrawn' });
    expect(await base.find('pier')).toEqual([]);
    const again = await base.add(fileOf('a.md', PIERS), { readmit: true });
    expect(await base.find('pier')).toEqual([again.id]);
    expect(await base.upload(fileOf('a.md', PIERS))).toMatchObject({
      id: again.id,
      outcome: 'duplicate',
    });
  });

  it('supersedes a document only by one that is ready', async () => {
    const base = await TestBase.create(on.server);
    const first = await base.add(fileOf('piers.md', PIERS));
    const supersedes = first.id;
    expect((await base.upload(fileOf('piers.md', PIERS), { supersedes })).error).toMatch(/itself/);
    const broken = await base.add(picture(), { supersedes });
    await expect(base.withdraw(first.id, broken.id)).rejects.toMatchObject({ status: 409 });
    expect([broken.status, await base.find('pier')]).toEqual(['failed', [first.id]]);

    const second = await base.add(fileOf('2.md', 'The pier is 430 m.'), {
      supersedes,
      reason: 'Remeasured',
    });
    expect((await base.get(first.id)).withdrawal).toMatchObject({
      reason: 'Remeasured',
      supersededBy: second.id,
    });
    expect(await base.find('pier')).toEqual([second.id]);

    await expect(base.withdraw(second.id, first.id)).rejects.toMatchObject({ status: 409 });
    const third = await base.add(fileOf('3.md', 'The pier is 440 m.'));
    expect((await base.withdraw(second.id, third.id)).withdrawal?.supersededBy).toBe(third.id);
    expect(await base.find('pier')).toEqual([third.id]);
  });
});
