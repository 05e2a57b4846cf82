import { expect, it } from '@jest/globals';
import iconv from 'iconv-lite';
import { present } from '../support/articles.js';
import {
  describeInBrowser,
  drop,
  press,
  seriousFindings,
  sharedBrowser,
  shows,
} from '../support/browser.js';
import { sharedServer } from '../support/shared-server.js';
import { harbourTask, teaTask } from '../support/sources.js';
import { EXTRACTIVE } from '../support/world.js';

const MARKUP = `<script>globalThis.ran = 1</script><img src="http://images.invalid/a.png" onerror="globalThis.ran = 1"> ![b](http://images.invalid/b.png) [c](javascript:ran=1)`;

describeInBrowser('one person in the browser, with no model', () => {
  const on = sharedServer('sqlite', EXTRACTIVE);
  const open = sharedBrowser();

  it('signs in by the printed link, and writes a first article with one click', async () => {
    const [link = ''] = await on.server.program.printed(/http\S+\/sign-in#\S+/);
    const page = await open(on.server, link, { as: null });
    await shows(page, 'LLM_PROVIDER=');
    expect(await seriousFindings(page)).toEqual([]);

    await press(page, 'Write an article from the sample sources');
    await page.getByRole('link', { name: 'Read the draft' }).click();
    await page.locator('[data-place]').first().click();
    await shows(page.getByRole('complementary'), 'Quoted');
    expect(await seriousFindings(page)).toEqual([]);
    await press(page, 'Approve');
    await press(page.getByRole('dialog'), 'Approve');

    await shows(page, 'Copy as Markdown');
    expect(Object.values(on.world.published())).toEqual([expect.stringContaining('Skerrow')]);
  });

  it('needs at most 250 KB of gzipped script for the first page', async () => {
    const page = await open(on.server, '/');
    await shows(page, 'Nothing waits for you');
    await shows(page, /extractive writer/i);
    expect(await page.getByText('LLM_PROVIDER=').isVisible()).toBe(false);
    await press(page, 'Connect a model');
    await shows(page, 'LLM_PROVIDER=');
    const scripts = await page.evaluate<{ name: string; encodedBodySize: number }[]>(
      "performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js')).map((entry) => entry.toJSON())",
    );

    const bytes = scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThanOrEqual(250_000);
  });

  it('takes a GBK file in Chinese, and says which file it cannot read', async () => {
    const page = await open(on.server, '/tasks/new?target=answer', { language: 'zh', dark: true });
    await page.getByRole('textbox', { name: '写作要求' }).fill('云岭茶园的产量');
    await page.getByLabel('资料文件').setInputFiles([
      {
        name: '照片.png',
        mimeType: 'image/png',
        buffer: Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'),
      },
      {
        name: '简报.txt',
        mimeType: 'text/plain',
        buffer: iconv.encode(teaTask().sources?.[0]?.text ?? '', 'gbk'),
      },
    ]);
    await shows(page.getByRole('alert'), /照片\.png: It is an image/);
    await shows(page, '个字符');
    await drop(page.getByText(/拖到这里/), { '附记.md': '茶园的茶叶装在竹篓里。' });
    await shows(page, '附记');
    expect(await seriousFindings(page)).toEqual([]);
    await press(page, '开始写作');

    await shows(page.getByRole('article'), '春茶约占全年产量的六成');
    expect(await seriousFindings(page)).toEqual([]);
  });

  it('shows a draft full of HTML and script as text, on every screen', async () => {
    const [source] = harbourTask().sources ?? [];
    const sources = [{ title: MARKUP, text: `${source?.text}\n\n${MARKUP}` }];
    const { id, article, outline } = await on.server.run(
      harbourTask({ brief: `Marl harbour ${MARKUP}`, sources }),
    );
    const { id: sectionId, revision, draft } = present(article?.sections[0], 'a section');
    await on.server.client.editSection(id, {
      sectionId,
      revision,
      markdown: `${draft}\n\n${MARKUP}`,
    });
    await on.server.client.editOutline(id, { revision: outline?.revision ?? 0, title: MARKUP });
    await on.server.atRest(id);

    const page = await open(on.server, '/tasks');
    const views = [
      '',
      '/outline',
      `/review?sentence=${sectionId}.1`,
      '/review?view=bytes',
      '/review?view=changes&since=1',
      '/history',
    ];
    for (const path of ['/tasks', '/inbox', ...views.map((view) => `/tasks/${id}${view}`)]) {
      await page.goto(path);
      await shows(page.getByRole('main'), '<script>globalThis.ran');
      await page.locator('.mantine-Skeleton-root').first().waitFor({ state: 'detached' });
      const made = await page.locator('main :is(script, img, iframe, a[href^=javascript])').count();
      expect([path, made, await page.evaluate('globalThis.ran')]).toEqual([path, 0, undefined]);
    }
  });

  it('searches and filters in the address, and has a state for what is missing', async () => {
    await on.server.client.createTask({ brief: 'An unusual lighthouse', start: false });
    const page = await open(on.server, '/tasks');
    const rows = page.getByRole('list', { name: 'Tasks' }).getByRole('link');
    await rows.first().waitFor();
    expect(await seriousFindings(page)).toEqual([]);

    await page.keyboard.press('/');
    await page.keyboard.type('LIGHTHOUSE');
    await rows.nth(1).waitFor({ state: 'detached' });
    await page.reload();
    expect(await rows.innerText()).toContain('An unusual lighthouse');
    await page.getByLabel('Any status').selectOption('Done');
    await shows(page, 'No task matches');
    await page.goto('/tasks/nothing/review');
    await shows(page, 'There is no such task.');
    await page.goto('/rules');
    await page.getByRole('button', { name: 'Change' }).first().click();
    expect(await seriousFindings(page)).toEqual([]);
  });

  it('turns to the next page of tasks, and back', async () => {
    for (let n = 1; n <= 51; n++) {
      await on.server.client.createTask({ brief: `Almanac no${n}.`, start: false });
    }
    const page = await open(on.server, '/tasks?q=almanac');
    const rows = page.getByRole('list', { name: 'Tasks' }).getByRole('link');
    await page.getByRole('link', { name: 'Next page' }).click();
    await shows(page, 'Almanac no1.');
    expect(await rows.count()).toBe(1);
    await page.getByRole('link', { name: 'First page' }).click();
    await shows(page, 'Almanac no51.');
    expect(await rows.count()).toBe(50);
  });

  it('says when the server is away, and is live again after a restart', async () => {
    const { id } = await on.server.unstarted();
    const page = await open(on.server, `/tasks/${id}`);
    await shows(page, 'Not started yet');

    await on.server.program.kill();
    await shows(page, 'Reconnecting');
    await on.restart({ PORT: new URL(on.server.url).port });
    await on.server.client.startTask(id);

    await shows(page, 'Read the draft');
    expect(await page.getByText('Reconnecting').count()).toBe(0);
  });
});
