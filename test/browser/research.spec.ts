import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { describeInBrowser, press, seriousFindings } from '../support/browser.js';
import { sharedBrowser, shows } from '../support/browser.js';
import { json } from '../support/local-web.js';
import { BRIEF, Sites, stockedBase, STORM, WALL } from '../support/research.js';
import { sharedServer } from '../support/shared-server.js';

describeInBrowser('research in the browser', () => {
  const env = { LLM_INTERNAL: 'true' };
  let sites: Sites;
  beforeAll(async () => void Object.assign(env, (sites = await Sites.start()).settings));
  const on = sharedServer('sqlite', env);
  const open = sharedBrowser();
  afterAll(() => sites.close());

  it('sets a scope, shows what came of it, and takes the mark from a base', async () => {
    await stockedBase(on.server, { name: 'Reports' }, [{ ...WALL, date: '2021-05-01' }]);
    await stockedBase(on.server, { name: 'Board', confidential: true }, [STORM]);
    sites.publish();
    sites.web.routes.set('/search', json({}, 432));
    const page = await open(on.server, '/tasks/new?target=answer');
    const web = page.getByRole('switch', { name: /Search the web/ });
    const fill = async (base: string): Promise<void> => {
      await page.getByLabel('Brief').fill(BRIEF);
      await web.press('Space');
      await page.getByRole('combobox', { name: 'Knowledge bases' }).click();
      await page.getByRole('option', { name: base }).click();
      await page.keyboard.press('Escape');
    };
    await fill('Reports');
    await page.getByLabel('Dated from').fill('2020-01-01');
    expect(await seriousFindings(page)).toEqual([]);
    await press(page, 'Start writing');
    await shows(page, /web_search · Tavily answered 432/);
    await shows(page, /Knowledge base · 2021-05-01/);
    expect(await seriousFindings(page)).toEqual([]);
    expect(sites.searches[0]?.start_date).toBe('2020-01-01');

    await page.goto('/tasks/new?target=answer');
    await fill('Board (confidential)');
    expect([await web.isChecked(), await web.isDisabled()]).toEqual([false, true]);
    await press(page, 'Start writing');
    await shows(page.locator('header'), 'Confidential');
    await page.goto('/tasks');
    await page.getByRole('img', { name: 'Confidential' }).waitFor();
  });
});
