import { expect, it } from '@jest/globals';
import { describeInBrowser, press, seriousFindings } from '../support/browser.js';
import { sharedBrowser, shows } from '../support/browser.js';
import { noticeScene } from '../support/notice-scene.js';

describeInBrowser('notices in the browser', () => {
  const { on, services } = noticeScene('sqlite', {}, 'dingtalk');
  const open = sharedBrowser();

  it('sends a test, says why it failed, and retries it', async () => {
    services.faults.dingtalk = [{ body: { errcode: 310_000, errmsg: 'keywords not in content' } }];
    const page = await open(on.server, '/notices');
    const deliveries = page.getByRole('list', { name: 'Deliveries' });
    await shows(page, 'Nothing has been sent yet');
    await press(page, 'Send a test');
    await shows(deliveries, /denied access.*310000/);
    await shows(page, 'Failing');
    expect(await seriousFindings(page)).toEqual([]);
    expect(await page.content()).not.toContain(services.tokens.dingtalk);

    await press(deliveries, 'Retry');
    await shows(deliveries, /^Sent$/);
    expect(services.taken('dingtalk', 'This is a test')).toHaveLength(1);
    await page.getByLabel('Any status').selectOption('failed');
    await shows(page, 'No notice matches');
  });
});
