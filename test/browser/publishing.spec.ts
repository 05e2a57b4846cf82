import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { describeInBrowser, press, seriousFindings, sharedBrowser } from '../support/browser.js';
import { shows, submit, type Page } from '../support/browser.js';
import { Newsroom, planned, pngOf } from '../support/channels/newsroom.js';
import { approvalOf } from '../support/task-steps.js';
import { World, type Server } from '../support/world.js';

const PLACE = '31.2304N 121.4737E';

/** A JPEG of 60 by 20 whose Exif block says to turn it upright, and holds a place. */
async function cameraPhoto(page: Page): Promise<Buffer> {
  const url = await page.evaluate<string>(
    "Object.assign(document.createElement('canvas'), { width: 60, height: 20 }).toDataURL('image/jpeg')",
  );
  const jpeg = Buffer.from(url.slice(url.indexOf(',') + 1), 'base64');
  const turned = 'ffe10000 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000';
  const exif = Buffer.concat([Buffer.from(turned.replaceAll(' ', ''), 'hex'), Buffer.from(PLACE)]);
  exif.writeUInt16BE(exif.length - 2, 2);
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

const choose = (page: Page, label: string, buffer: Buffer): Promise<void> =>
  page.getByLabel(label).setInputFiles({ name: 'photo.png', mimeType: 'image/png', buffer });

describeInBrowser('publishing', () => {
  let [world, room, server] = [] as unknown as [World, Newsroom, Server];
  const open = sharedBrowser();
  beforeAll(async () => {
    [world, room] = await Promise.all([World.create('sqlite'), Newsroom.open(false)]);
    server = await world.serve(room.settings);
    await room.allowIn(server);
  });
  afterAll(async () => {
    await world.close();
    await room.close();
  });

  it('is planned, previewed and approved, retried at one channel, and finished by hand', async () => {
    const { id } = await server.run();
    const page = await open(server, `/tasks/${id}/publishing`);
    const row = (name: string): ReturnType<Page['locator']> => page.getByRole('listitem', { name });
    for (const name of ['WeChat', 'Webhook', 'By hand'])
      await page.getByRole('checkbox', { name }).check();
    await page
      .getByRole('textbox', { name: 'Title', exact: true })
      .fill('The harbour at Marl, and what <b>it</b> cost');
    await shows(page, 'Too long: WeChat 44 / 32');
    await press(page, 'Save the plan');
    await shows(page, 'wechat: it needs a cover');

    await row('WeChat').getByLabel('Its own title').fill('Marl harbour');
    await choose(page, 'Upload a cover', Buffer.from('no picture'));
    await shows(page, 'cannot read it as a picture');
    await choose(page, 'Upload a cover', await cameraPhoto(page));
    await shows(page, 'Replace the cover');
    await choose(page, 'Add a picture to the text', Buffer.from(await pngOf(1100).arrayBuffer()));
    await row('Picture 1').getByLabel('Caption').fill('The new quay');
    expect(await seriousFindings(page)).toEqual([]);
    await press(page, 'Save the plan');
    await page.getByRole('button', { name: 'Discard' }).waitFor({ state: 'detached' });
    await server.atRest(id);
    const { cover } = await server.client.publishing.getPlan(id);
    const photo = await server.client.publishing.getImage(id, cover ?? '');
    expect(await photo.text()).not.toContain(PLACE);
    expect((await server.client.publishing.getPublication(id)).problems).toEqual([]);

    await page.getByRole('link', { name: 'Read the draft' }).click();
    await press(page, 'Preview');
    await page.getByRole('tab', { name: 'WeChat' }).click();
    const frame = page.frameLocator('iframe');
    await shows(frame.locator('figure'), 'The new quay');
    const seen = await page.waitForFunction(`{
      const inside = document.querySelector('iframe').contentDocument;
      const cover = document.querySelector('img[alt=Cover]');
      inside.images[0].naturalWidth && cover.naturalWidth &&
        [getComputedStyle(inside.querySelector('figcaption')).fontSize, cover.naturalWidth, cover.naturalHeight];
    }`);
    expect(await seen.jsonValue()).toEqual(['13px', 20, 60]);
    const served = await page.request.get(`/api/v1/tasks/${id}/preview?channel=wechat`);
    expect(served.headers()['content-security-policy']).toMatch(/^sandbox (?!.*script)/);
    await page.getByLabel('Raw bytes').check();
    await shows(page, '<figcaption style=');
    room.relays.webhook.trap(/POST/, { status: 403, body: '' });
    await press(page, 'Approve');
    await shows(page.getByRole('dialog'), 'As a draft');
    await submit(page, 'Approve');

    await page.getByRole('link', { name: 'See the deliveries' }).click();
    await shows(row('Webhook'), '403');
    expect(await seriousFindings(page)).toEqual([]);
    await press(row('Webhook'), 'Retry this channel');
    await row('Webhook').getByRole('link', { name: 'cms.example' }).waitFor();
    await page.context().grantPermissions(['clipboard-read']);
    await press(page, 'Copy as rich text');
    const copied = await page.evaluate<string>(
      "navigator.clipboard.read({ unsanitized: ['text/html'] }).then(([item]) => item.getType('text/html')).then((blob) => blob.text())",
    );
    expect(copied).toMatch(/<figure style="[^"]+"><img src="data:image\/jpeg;base64,/);
    await press(page, 'Record the URL');
    await page.getByLabel('URL of the post').fill('https://news.example/marl');
    await submit(page, 'Count as published');
    await shows(page, 'Translate or adapt');
    expect((await server.client.getTask(id)).published).toHaveLength(4);
    expect([...room.wechat.drafts.values()]).toMatchObject([{ title: 'Marl harbour' }]);
    expect(room.receiver.about(id)).toHaveLength(1);
  });

  it('does not list a task as published that its channel has only as a draft', async () => {
    const gate = await planned(server, (await server.run()).id, {
      channels: [{ channel: 'wechat' }],
    });
    const { id } = await server.answer(gate, 'approve');

    const page = await open(server, '/tasks?status=done');

    await shows(page.locator(`a[href$="${id}"]`), 'Left as a draft');
  });

  it('waits for a time given in Chinese on a phone, and is cancelled', async () => {
    const { id } = await server.run();
    const page = await open(server, `/tasks/${id}/publishing`, {
      language: 'zh',
      phone: true,
      timeZone: 'Asia/Shanghai',
    });
    await page.getByLabel('定时发布').fill('2999-03-01T09:00');
    await press(page, '保存计划');
    await shows(page.getByRole('definition'), /2999年3月1日.*9:00/);
    expect(await page.getByLabel('定时发布').inputValue()).toBe('2999-03-01T09:00');
    expect((await server.client.publishing.getPlan(id)).at).toBe('2999-03-01T01:00:00.000Z');
    await server.client.approve(id, approvalOf(await server.atRest(id)));
    await press(page, '取消发布');
    await submit(page, '取消任务');

    expect((await server.client.getTask(id)).status).toBe('cancelled');
  });
});
