import { beforeAll, expect, it } from '@jest/globals';
import type { Task } from '#sdk';
import { present } from '../support/articles.js';
import {
  describeInBrowser,
  press,
  seriousFindings,
  sharedBrowser,
  shows,
  submit,
  type Page,
} from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { addPerson, type TestPerson } from '../support/people.js';
import { sharedServer } from '../support/shared-server.js';
import { harbourTask, teaTask } from '../support/sources.js';
import { deferred } from '../support/deferred.js';
import { oneDialect } from '../support/stores.js';
import { filesOf } from '../support/task-steps.js';

const sentence = (page: Page, text: string | RegExp): ReturnType<Page['locator']> =>
  page.locator('[data-place]').filter({ hasText: text });

async function confirm(page: Page, verb: string): Promise<void> {
  await press(page.getByRole('region', { name: 'Decision' }), verb);
  await submit(page, verb);
}

describeInBrowser('a team in the browser', () => {
  const on = sharedServer(oneDialect[0] ?? 'sqlite');
  const open = sharedBrowser();
  let mei: TestPerson, ana: TestPerson;
  beforeAll(async () => {
    [mei, ana] = await Promise.all([
      addPerson(on.server, 'mei', ['author'], 'Mei'),
      addPerson(on.server, 'ana', ['approver'], 'Ana'),
      addPerson(on.server, 'ben', ['approver'], 'Ben'),
    ]);
  });

  const submitted = async (): Promise<Task> => {
    const { id, approval } = await mei.server.run();
    return mei.client.signoff.submit(id, { approvalId: approval?.id ?? '' });
  };

  it('creates, confirms the outline, edits, approves as a second user, replays and rebuilds', async () => {
    const page = await open(on.server, '/tasks/new', { as: 'mei' });
    const { brief, sources: [source] = [] } = harbourTask();
    await page.getByLabel('Brief').fill(brief);
    const mayRead = deferred<void>();
    await page.route('**/sources/read*', (route) => mayRead.promise.then(() => route.continue()));
    await page.getByLabel('Source files').setInputFiles({
      name: 'harbour.md',
      mimeType: 'text/markdown',
      buffer: Buffer.from(`\ufeff${source?.text.replaceAll('\n', '\r\n')}`, 'utf16le'),
    });
    await page.getByRole('button', { name: 'Start writing', disabled: true }).waitFor();
    mayRead.resolve();
    await shows(page, 'harbour.md');
    await press(page, 'More options');
    expect(await seriousFindings(page)).toEqual([]);
    await press(page, 'Start writing');

    await page.getByRole('link', { name: 'Open the outline' }).click();
    await page.getByLabel('Heading of section 1').fill('The storm');
    await press(page, 'Move section 3 up');
    await press(page, 'Move section 1 down');
    const grips = page.getByRole('list', { name: 'Sections' }).locator('[data-movable]');
    await grips.nth(1).dragTo(grips.nth(0), { steps: 5 });
    await shows(page, 'Moved to place 1 of 3');
    expect(await seriousFindings(page)).toEqual([]);
    on.world.model.script({ role: 'write', containing: 'Divers laid', hold: true });
    await press(page, 'Confirm and write');
    // One section is on screen while another is still being written.
    await shows(page, 'A storm broke the sea wall');
    expect(await page.locator('[aria-current=step]').innerText()).toContain('Write');
    expect(await page.getByRole('article').innerText()).not.toContain('Divers laid');
    on.world.model.script();
    on.world.model.release();
    await shows(page, 'Divers laid');
    expect(await page.getByRole('heading', { level: 3 }).allInnerTexts()).toEqual([
      'The storm',
      'Outlook',
      'Details',
    ]);
    await page.getByRole('link', { name: 'Read the draft' }).waitFor();
    expect(await seriousFindings(page)).toEqual([]);

    await page.getByRole('link', { name: 'Read the draft' }).click();
    await press(page.getByRole('region', { name: 'The storm' }), 'Edit');
    const editor = page.getByLabel('Text of the section');
    await editor.fill((await editor.inputValue()).replace('14 months', '15 months'));
    await press(page, 'Save');
    await shows(page, 'Figure differs · serious');
    expect(await sentence(page, '15 months').getAttribute('data-finding')).toBe('serious');
    await press(page, 'Fix by hand');
    await editor.fill(
      (await editor.inputValue()).replace(
        'stayed closed to ferries for 15',
        'was closed to ferries for 14',
      ),
    );
    await press(page, 'Save');
    await shows(page, 'Read it through');
    await confirm(page, 'Submit');
    await shows(page, 'You cannot approve your own work');

    const phone = await open(on.server, '/inbox', { as: 'ana', phone: true });
    await phone.getByRole('list', { name: 'Inbox' }).getByRole('link').click();
    await sentence(phone, 'was closed to ferries').tap();
    const evidence = phone.getByRole('complementary', { name: 'Evidence' });
    expect(await evidence.locator('mark').innerText()).toBe(
      'The harbour stayed closed to ferries for 14 months.',
    );
    expect(await evidence.innerText()).toMatch(/Supported[^]*Written by\s+M\s*Mei/);
    expect(await phone.evaluate('document.documentElement.scrollWidth')).toBe(390);
    expect(await seriousFindings(phone)).toEqual([]);
    await press(phone, 'Close the evidence');
    await confirm(phone, 'Approve');
    await shows(page, 'Copy as Markdown');
    const id = new URL(page.url()).pathname.split('/')[2] ?? '';
    expect(filesOf(on.world, id)).toEqual([
      expect.stringContaining('was closed to ferries for 14 months'),
    ]);

    const edits = (await on.server.client.getReplay(id)).edits.filter(({ summary }) =>
      summary.includes('storm'),
    );
    const admin = await open(on.server, `/tasks/${id}/history?at=${edits[0]?.seq}`);
    await shows(admin, 'for 15 months');
    const tableOf = async (): Promise<unknown> =>
      (await on.server.client.projections.list()).items[0]?.builds.find(
        ({ kind }) => kind === 'live',
      )?.table;
    const before = await tableOf();
    await admin.getByRole('link', { name: 'Operations' }).click();
    await admin
      .getByRole('button', { name: /^Rebuild/ })
      .first()
      .click();
    await eventually('the new table', async () => (await tableOf()) !== before);
    await admin.getByRole('link', { name: 'Tasks' }).click();
    await shows(admin.locator(`a[href$="${id}"]`), 'Published');
  }, 150_000);

  it('tells the second of two people that the approval is taken, and keeps their note', async () => {
    const { id } = await submitted();
    const path = `/tasks/${id}/review`;
    const [first, second] = await Promise.all([
      open(on.server, path, { as: 'ana' }),
      open(on.server, path, { as: 'ben' }),
    ]);
    await press(second, 'Reject');
    await second.getByLabel('Note (optional)').fill('The cost is disputed.');

    await confirm(first, 'Approve');

    await shows(second, 'Someone else got there first');
    expect(await second.getByLabel('Note (optional)').inputValue()).toBe('The cost is disputed.');
    expect(
      await second.getByRole('dialog').getByRole('button', { name: 'Reject' }).isDisabled(),
    ).toBe(true);
    expect((await ana.server.atRest(id)).status).toBe('done');
  });

  it('takes comments to the author by keyboard, and shows the approver only what then changed', async () => {
    const { id } = await submitted();
    const approver = await open(on.server, `/tasks/${id}/review`, { as: 'ana', dark: true });
    await sentence(approver, 'A storm broke').waitFor();
    for (const key of 'jjjk') await approver.keyboard.press(key);
    await approver.getByLabel('Comment on this sentence').fill('Say that it was shut.');
    await press(approver, 'Add comment');
    expect(await approver.getByRole('button', { name: 'Approve' }).isDisabled()).toBe(true);
    expect(await seriousFindings(approver)).toEqual([]);
    await press(approver, 'Request changes (1)');
    await press(approver, 'Send');
    await shows(approver, 'The author has comments to resolve');

    const author = await open(on.server, '/inbox', { as: 'mei' });
    await author.getByRole('link', { name: /Changes requested/ }).click();
    const comment = author.getByRole('group', { name: 'Comment' });
    expect(await comment.innerText()).toMatch(
      /Ana[^]*stayed closed to ferries[^]*Say that it was shut/,
    );
    await press(comment, 'Fix by hand');
    const editor = author.getByLabel('Text of the section');
    await editor.fill((await editor.inputValue()).replace('stayed closed', 'stayed shut'));
    await editor.press('Control+Enter');
    await shows(comment, 'has since changed');
    await press(comment, 'Resolve');
    await press(author.getByRole('dialog'), 'Resolve');
    await shows(author, 'Read it through');
    await confirm(author, 'Submit');

    await shows(approver, 'The text changed while you were reading');
    expect(await approver.getByRole('button', { name: 'Approve' }).count()).toBe(0);
    await press(approver, 'Show what changed');
    await shows(approver.locator('ins'), 'shut');
    expect(await approver.locator('del').allInnerTexts()).toEqual(['closed']);
    expect(await approver.locator('[data-place]').count()).toBe(1);
    expect(await seriousFindings(approver)).toEqual([]);
    await confirm(approver, 'Approve');
    expect((await ana.server.atRest(id)).status).toBe('done');
  });

  it('has sections rewritten, for a comment and on request', async () => {
    const { id, approval, article } = await submitted();
    const quote = article?.sections[0]?.sentences[0]?.text;
    await ana.client.approve(id, {
      approvalId: approval?.id ?? '',
      action: 'request_changes',
      comments: [{ key: 'section:s1', quote, text: 'Say destroyed.' }],
    });
    const rewritesAs = (at: number, old: string, now: string): void => {
      const content = article?.sections[at]?.draft.replace(old, now);
      on.world.model.script({ role: 'rewrite', content });
    };
    const page = await open(on.server, `/tasks/${id}/review`, { as: 'mei' });
    const comment = page.getByRole('group', { name: 'Comment' });

    rewritesAs(0, 'broke', 'destroyed');
    await press(comment, 'Rewrite');
    await submit(page, 'Rewrite');
    await shows(comment, 'Resolved by Mei: By a rewrite.');
    await sentence(page, 'A storm destroyed').waitFor();
    await mei.server.atRest(id);

    rewritesAs(2, 'returned', 'came back');
    await press(page.getByRole('region', { name: 'Outlook' }), 'Rewrite');
    await page.getByLabel('What should change?').fill('Use plainer words.');
    await submit(page, 'Rewrite');
    await sentence(page, 'Ferries came back').waitFor();
    const asked = (await on.server.calls(id)).filter(({ role }) => role === 'rewrite');
    expect(asked.map(({ request }) => request.messages[1]?.content)).toEqual([
      expect.stringContaining('Say destroyed.'),
      expect.stringContaining('Use plainer words.'),
    ]);
  });

  it('words findings in Chinese, and takes a passage for one', async () => {
    const { id, article } = await mei.server.run(teaTask());
    const { id: sectionId, revision, draft } = present(article?.sections[0], 'a section');
    const added = '茶园的产品销往12个国家。';
    const markdown = `${draft.replace('3000亩', '5000亩')}\n\n${added}`;
    await mei.client.editSection(id, { sectionId, revision, markdown });
    const page = await open(on.server, `/tasks/${id}/review`, { as: 'mei', language: 'zh' });
    await shows(page, '文中是“5000”，资料中是“3000”。');
    await shows(page, '这句话陈述了事实，却没有引用资料。');

    await page.getByRole('button', { name: '指定出处' }).last().click();
    const source = page.getByLabel('选中能支持这句话的文字');
    const after = (await source.inputValue()).split(added)[1] ?? '';
    await source.press('Control+End');
    for (let left = after.length; left > 0; left--) await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('Shift+Home');
    expect(await page.getByRole('dialog').locator('mark').innerText()).toBe(added);
    await submit(page, '引用这段');
    await sentence(page, added).first().click();
    await shows(page.getByRole('complementary').locator('mark'), added);
    await shows(page, '智能体未能修复 1 个严重问题');

    await page.getByRole('link', { name: '历史' }).click();
    await shows(page, /第 2 句：文中是“5000”/);
    expect(await page.getByText(/review fails/).count()).toBe(0);
  });

  it('raises a budget, retries a failure, shares, reassigns and cancels', async () => {
    const { id } = await mei.server.run(harbourTask({ tokenBudget: 1000 }));
    const page = await open(on.server, `/tasks/${id}`, { as: 'mei' });
    await shows(page, 'left of the budget of 1000');
    on.world.model.script({ role: 'outline', status: 401 });
    await press(page, 'Raise the budget');
    await page.getByLabel('New cap, in tokens').fill('90000');
    await submit(page, 'Go on');
    await shows(page, '/ 90,000');

    await shows(page, 'The task failed');
    on.world.model.script();
    await press(page, 'Retry');
    await shows(page, 'Read the draft');

    const choose = async (list: string, name: string): Promise<void> => {
      await page.getByRole('combobox', { name: list }).click();
      await page.getByRole('option', { name }).click();
    };
    await press(page, 'Share');
    await choose('Shared with', 'Ben');
    await submit(page, 'Save');
    await shows(page.getByRole('region', { name: 'Shared with' }), 'Ben');
    await press(page, 'Share');
    await choose('Owner', 'Administrator');
    await submit(page, 'Save');
    await page.waitForURL(/\/tasks$/);
    expect((await on.server.client.getTask(id)).signoff).toMatchObject({
      owner: 'admin',
      sharedWith: ['user:ben'],
    });

    const admin = await open(on.server, `/tasks/${id}`);
    await press(admin, 'Cancel task');
    await submit(admin, 'Cancel task');
    await shows(admin.locator('header'), 'Cancelled');
  });

  it('keeps what was typed when the section changes underneath, also over a reload', async () => {
    const { id, article } = await submitted();
    const { id: sectionId, revision, draft } = present(article?.sections[0], 'a section');
    const page = await open(on.server, `/tasks/${id}/review`, { as: 'mei' });
    await page.getByRole('button', { name: 'Edit' }).first().click();
    const mine = `${draft} It was the worst in 900 years.`;
    await page.getByLabel('Text of the section').fill(mine);

    await ana.client.editSection(id, {
      sectionId,
      revision,
      markdown: draft.replace('broke', 'destroyed'),
    });

    await shows(page.getByRole('alert'), 'A storm destroyed');
    await page.reload();
    expect(await page.getByLabel('Text of the section').inputValue()).toBe(mine);
    await press(page, 'Save mine over it');
    await press(page, 'Waive');
    await page.getByLabel('Why can it stay?').fill('The council told us.');
    await press(page.getByRole('dialog'), 'Waive');
    await shows(page, 'waived by Mei');
    expect((await mei.client.getTask(id)).article?.sections[0]?.draft).toBe(mine);
  });
});
