import type * as Playwright from 'playwright-core';
import type { Page } from './chromium.js';

/** Resolves once the text is on the page, and so stands for an assertion that waits. */
export async function shows(
  where: Page | Playwright.Locator,
  text: string | RegExp,
): Promise<void> {
  await where.getByText(text).filter({ visible: true }).first().waitFor();
}

export async function press(
  where: Page | Playwright.Locator,
  name: string | RegExp,
): Promise<void> {
  await where.getByRole('button', { name, exact: true }).click();
}

/** Drops text files, given by name, as if they were dragged from the desktop. */
export async function drop(on: Playwright.Locator, files: Record<string, string>): Promise<void> {
  const dataTransfer = await on.page().evaluateHandle(`{
    const dropped = new DataTransfer();
    for (const [name, text] of ${JSON.stringify(Object.entries(files))}) {
      dropped.items.add(new File([text], name));
    }
    dropped;
  }`);
  await on.dispatchEvent('drop', { dataTransfer });
}

/** Presses the open dialog's button, and waits for the dialog to close. */
export async function submit(page: Page, verb: string): Promise<void> {
  await press(page.getByRole('dialog'), verb);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}
