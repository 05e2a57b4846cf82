// What a person does in the admin UI, each until the screen shows the result.
import type { NewTask } from '#sdk';
import type { Page } from '../../support/chromium.js';
import { drop, press, shows, submit } from '../../support/gestures.js';

const named = (texts: readonly string[], ending: string): Record<string, string> =>
  Object.fromEntries(texts.map((text, at) => [`${at}.${ending}`, text]));

async function saved(page: Page, ask: () => Promise<void>): Promise<void> {
  const [download] = await Promise.all([page.waitForEvent('download'), ask()]);
  await download.path();
}

async function chooseExport(page: Page, name: string | RegExp): Promise<void> {
  await press(page, 'Export');
  await page.getByRole('menuitem', { name }).click();
}

export async function startWriting(page: Page, brief: string, files: string[]): Promise<void> {
  await page.getByLabel('Brief').fill(brief);
  await page.getByLabel('Source files').setInputFiles(files);
  await press(page, 'Start writing');
  await page.getByRole('link', { name: 'Open the outline' }).waitFor();
}

/** Fills in the form for a new task, and follows the task past its outline to a draft. */
export async function requestArticle(
  page: Page,
  { brief, targetLength, draft }: NewTask,
  material: { readonly files: string[] } | { readonly base: string },
): Promise<void> {
  await page.getByLabel('Brief').fill(brief);
  if ('files' in material) await page.getByLabel('Source files').setInputFiles(material.files);
  else {
    await page.getByLabel('Knowledge bases').first().click();
    await page.getByRole('option', { name: material.base }).click();
    await page.keyboard.press('Escape');
  }
  if (draft === undefined) {
    await press(page, 'More options');
    await page.getByLabel('Confirm the outline first').selectOption('false');
    if (targetLength) await page.getByLabel('Length').fill(String(targetLength));
  } else {
    const file = { name: 'draft.md', mimeType: 'text/markdown', buffer: Buffer.from(draft) };
    await page.getByLabel('Draft file').setInputFiles(file);
  }
  await press(page, draft === undefined ? 'Start writing' : 'Start checking');
  await page.getByRole('link', { name: 'Read the draft' }).waitFor();
}

export async function addSource(page: Page, file: string): Promise<void> {
  await press(page, 'Add');
  await page.getByRole('dialog').getByLabel('Source files').setInputFiles(file);
  await submit(page, 'Add to the task');
}

export async function editFirstSection(page: Page, sentence: string): Promise<void> {
  await page.getByRole('button', { name: 'Edit' }).first().click();
  const field = page.getByLabel('Text of the section');
  await field.fill(`${sentence} ${await field.inputValue()}`);
  await press(page, 'Save');
  await field.waitFor({ state: 'detached' });
}

export async function forkAtEnd(page: Page): Promise<void> {
  const original = page.url();
  await press(page, 'Fork from here');
  await submit(page, 'Fork and run');
  await page.waitForURL((url) => url.href !== original);
}

export const saveExport = (page: Page, item: RegExp): Promise<void> =>
  saved(page, () => chooseExport(page, item));

export const saveTaskList = (page: Page): Promise<void> =>
  saved(page, () => press(page, 'Export CSV'));

export async function compareExport(page: Page, file: string): Promise<void> {
  await chooseExport(page, 'Import an edited export');
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
}

export async function importExport(page: Page, file: string): Promise<void> {
  await compareExport(page, file);
  await submit(page, 'Save as a new revision');
}

export const saveDossier = (page: Page): Promise<void> =>
  saved(page, () => press(page, 'Download the dossier'));

export async function verifyLog(page: Page): Promise<void> {
  await Promise.all([page.waitForResponse('**/log/verify'), press(page, 'Verify now')]);
  await shows(page, 'The log was intact');
}

export async function previewBatch(page: Page, sheet: string): Promise<void> {
  await drop(page.getByText(/^Drop a CSV/), named([sheet], 'csv'));
  await page.getByRole('button', { name: /^Create \d/ }).waitFor();
}

export async function addDocuments(page: Page, texts: readonly string[]): Promise<void> {
  await drop(page.getByText(/^Drop PDF/), named(texts, 'md'));
  await shows(page, `${texts.length} of ${texts.length} finished`);
}

export async function createBatch(page: Page, sheet: string): Promise<void> {
  await previewBatch(page, sheet);
  await press(page, /^Create \d/);
  await page.waitForURL(/batch-/);
}

export async function designSystem(page: Page, brief: string): Promise<void> {
  await page.getByLabel('What system do you want?').fill(brief);
  await press(page, 'Start designing');
  await shows(page.getByLabel('Decision'), 'has passed every check');
}

export async function startRebuild(page: Page, name: string): Promise<void> {
  await Promise.all([page.waitForResponse(`**/${name}/rebuild`), press(page, `Rebuild ${name}`)]);
}
