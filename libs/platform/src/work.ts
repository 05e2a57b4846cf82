import type { Settings } from '#config';
import { Refusal } from '#errors';
import { describeProcess } from './describe-process.js';
import { ALL_DUTIES, takeUp } from './duties.js';
import { withPlatform } from './platform.js';
import { runUntilTold } from './until-told.js';

/** Does a server's duties without its API. */
export async function work(settings: Settings, json: boolean, duties = ALL_DUTIES): Promise<void> {
  if (!duties.tasks && !duties.projections) {
    throw new Refusal('invalid', 'A worker with neither tasks nor projections has nothing to do.');
  }
  await withPlatform(settings, async (app) => {
    const greeting = ['Imprimatur is working', ...describeProcess(settings, duties)].join('\n');
    await runUntilTold(
      () => (json ? JSON.stringify(duties) : greeting),
      await takeUp(duties, app, settings),
    );
  });
}
