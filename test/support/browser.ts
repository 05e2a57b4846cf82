import { afterAll, afterEach, beforeAll, describe, expect } from '@jest/globals';
import type * as Axe from 'axe-core';
import type * as Playwright from 'playwright-core';
import { executablePath, launchChromium, openPage, type Page, type Visit } from './chromium.js';
import { requireOnce } from './require-once.js';
import type { Server } from './world.js';

export type { Page };
export { drop, press, shows, submit } from './gestures.js';

/** Skips where there is no Chromium, unless REQUIRE_BROWSER is set, as it is in CI. */
export const describeInBrowser: (name: string, tests: () => void) => void =
  executablePath || process.env['REQUIRE_BROWSER'] ? describe : describe.skip;

/** Call inside `describe`. Its tests share one Chromium, and each fails if a page had any trouble. */
export function sharedBrowser(): (server: Server, path: string, visit?: Visit) => Promise<Page> {
  let browser: Playwright.Browser;
  const troubles: string[] = [];
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(troubles.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());
  return async (server, path, visit = {}) => {
    const page = await openPage(browser, server, visit, troubles);
    await page.goto(path);
    return page;
  };
}

/** What axe finds that is serious or critical, once nothing on the page is loading. */
export async function seriousFindings(page: Page): Promise<string[]> {
  await page.locator('.mantine-Skeleton-root').first().waitFor({ state: 'detached' });
  if (!(await page.evaluate("'axe' in window"))) {
    await page.evaluate(`${(requireOnce('axe-core/axe.min.js') as typeof Axe).source}; 0`);
  }
  const { violations } = await page.evaluate<Axe.AxeResults>(
    "axe.run({ resultTypes: ['violations'] })",
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
