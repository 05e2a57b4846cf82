import { expect, it } from '@jest/globals';
import {
  describeInBrowser,
  press,
  seriousFindings,
  sharedBrowser,
  shows,
} from '../support/browser.js';
import { sharedServer } from '../support/shared-server.js';

const PIERS = '# Marl harbour\n\n## Piers\n\nThe north pier is 420 metres long. `<img src=x>`\n';

describeInBrowser('knowledge bases in the browser', () => {
  const on = sharedServer('sqlite');
  const open = sharedBrowser();

  it('creates a base, takes dropped files, searches them, supersedes and withdraws', async () => {
    const page = await open(on.server, '/knowledge');
    const dialog = page.getByRole('dialog');
    await press(page, 'New base');
    await dialog.getByLabel('Name', { exact: true }).fill('Harbour');
    await dialog.getByLabel('Confidential').check();
    expect(await seriousFindings(page)).toEqual([]);
    await press(dialog, 'Create');

    const dataTransfer = await page.evaluateHandle(`{
      const dropped = new DataTransfer();
      dropped.items.add(new File([${JSON.stringify(PIERS)}], 'piers.md'));
      dropped.items.add(new File(['%PDF-1.7 and nothing more'], 'broken.pdf'));
      dropped;
    }`);
    await page.getByText(/^Drop PDF/).dispatchEvent('drop', { dataTransfer });
    await shows(page, '2 of 2 finished, 1 not added');
    await shows(page.getByRole('region', { name: 'Uploads' }), /damaged/);
    await shows(page.getByRole('list', { name: 'Documents' }), 'Marl harbour');
    expect(await seriousFindings(page)).toEqual([]);

    const [base] = (await on.server.client.knowledge.listBases()).items;
    expect(base).toMatchObject({ name: 'Harbour', confidential: true, readers: [] });
    await on.server.client.knowledge.addTexts(base?.id ?? '', [{ title: 'Quay', text: 'Paved.' }]);
    await shows(page.getByRole('list', { name: 'Documents' }), 'Quay');

    await page.getByRole('tab', { name: 'Search' }).click();
    await page.getByLabel('Question').fill('north pier');
    await page.keyboard.press('Enter');
    await shows(page, /Words \(BM25\)\d\.\d{3}/);
    expect(await seriousFindings(page)).toEqual([]);
    await page.getByRole('link', { name: 'Marl harbour' }).click();
    await shows(page.locator('li[aria-current]'), '<img src=x>');
    expect(await seriousFindings(page)).toEqual([]);

    await press(page, 'Supersede');
    const newer = { name: '新.md', mimeType: 'text/markdown', buffer: Buffer.from('It is 430 m.') };
    await dialog.locator('input[type=file]').setInputFiles(newer);
    await dialog.getByLabel('Reason').fill('Remeasured');
    await press(dialog, 'Supersede');
    await shows(page, 'It supersedes an earlier document.');
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Original')]);
    expect(download.suggestedFilename()).toMatch(/\.md$/);

    await press(page, 'Withdraw');
    await dialog.getByLabel('Reason').fill('Wrong too');
    await press(dialog, 'Withdraw');
    await shows(page, /withdrew it on/);
    await page.getByRole('link', { name: 'Open the old one' }).click();
    await shows(page, 'Remeasured');
  });
});
