import type { Page } from '../../support/chromium.js';

/** From the start of the navigation to the first frame with the content, by the page's own clock. */
export async function timeToOpen(page: Page, path: string, ready: string): Promise<number> {
  await page.goto(path, { waitUntil: 'commit' });
  const ms = await page.evaluate<number>(`new Promise(function look(resolve, reject) {
    if (document.querySelector(${JSON.stringify(ready)})) resolve(performance.now());
    else if (performance.now() > 60000) reject(new Error('The content did not appear'));
    else requestAnimationFrame(() => look(resolve, reject));
  })`);
  await page.goto('about:blank');
  return ms;
}
