import { constants } from 'node:fs';
import { access, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, Refusal } from '#errors';
import type { Result, Trial } from '#evaluation';

/** Done before any work is paid for. */
export async function prepareFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
  } catch (error) {
    throw new Refusal('invalid', `Cannot save drafts in ${folder}. ${messageOf(error)}`);
  }
}

/** The store is thrown away, so the findings and calls that explain a draft are saved beside it. */
export async function saveDraft(folder: string, result: Result, trial: Trial): Promise<void> {
  const { task, calls } = trial;
  // The suffix keeps a brief that is named after its source from overwriting it.
  const draft = join(folder, `${result.id}.draft.md`);
  await (task.article ? writeFile(draft, task.article.markdown) : rm(draft, { force: true }));
  const record = JSON.stringify({ result, task, calls }, null, 2);
  await writeFile(join(folder, `${result.id}.trial.json`), `${record}\n`);
}
