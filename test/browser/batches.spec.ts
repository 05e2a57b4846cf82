import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { describeInBrowser, drop, press, seriousFindings } from '../support/browser.js';
import { sharedBrowser, shows, submit } from '../support/browser.js';
import { sharedServer } from '../support/shared-server.js';
import { briefRows, csvOf } from '../support/sheets.js';

describeInBrowser('batches', () => {
  const on = sharedServer('sqlite');
  const open = sharedBrowser();

  it('goes from a faulty sheet to a batch, raises its budget, cancels it and exports it', async () => {
    await on.server.unstarted();
    const page = await open(on.server, '/batches/new');
    const upload = (rows: string[][]): Promise<void> =>
      drop(page.getByText(/Drop a CSV|plan\.csv/), { 'plan.csv': csvOf(rows) });
    const rows = briefRows('part', 2).map((cells, i) => [...cells, i === 0 ? 'Due' : 'Monday']);
    await upload([...rows, ['Piers', '', '', 'perhaps']]);
    await shows(page, 'Confirm outline: "perhaps" is neither yes nor no');
    expect(await page.getByRole('button', { name: 'Create tasks' }).isDisabled()).toBe(true);
    expect(await seriousFindings(page)).toEqual([]);

    await upload(rows);
    await page.getByText('Errors in 1 row').waitFor({ state: 'detached' });
    await page.getByLabel('Go on without them').check();
    await page.getByLabel('Total budget').fill('10');
    await press(page, 'Create 2 tasks');
    await shows(page, 'Too little of the budget is left');
    expect(await seriousFindings(page)).toEqual([]);
    await press(page, 'Raise budget');
    await page.getByLabel('New total').fill('500000');
    await submit(page, 'Raise');
    await shows(page, 'Finished');
    await press(page, 'Cancel batch');
    await submit(page, 'Cancel its tasks');

    await page.getByRole('link', { name: 'Cancelled 2' }).click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press(page, 'Export CSV'),
    ]);
    const lines = readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\r\n');
    expect(lines.slice(1).map((line) => /part \d/.exec(line)?.[0])).toEqual(['part 2', 'part 1']);
  });
});
