import type { Settings } from '#config';
import { Refusal } from '#errors';
import { describeProcess } from './describe-process.js';
import { ALL_DUTIES, takeUp } from './duties.js';
import { withPlatform } from './platform.js';
import { Readiness } from './readiness.js';
import { runUntilTold } from './until-told.js';
import { listenAsWorker } from './worker-listener.js';

/** Does a server's duties without its API. */
export async function work(settings: Settings, json: boolean, duties = ALL_DUTIES): Promise<void> {
  if (!duties.tasks && !duties.projections) {
    throw new Refusal('invalid', 'A worker with neither tasks nor projections has nothing to do.');
  }
  await withPlatform(settings, async (app, platform) => {
    const monitor = await (await import('#monitoring')).Monitor.start(app, settings);
    const parts = { app, monitor, redact: platform.redact, needsRedis: duties.tasks };
    const listener = await listenAsWorker(settings, parts);
    const layDown = await takeUp(duties, app, settings);
    const greeting = [
      'Imprimatur is working',
      ...describeProcess(settings, duties),
      ...(listener ? [`  Health: ${listener.url}/readyz`] : []),
    ];
    await runUntilTold(
      () => (json ? JSON.stringify({ ...duties, url: listener?.url }) : greeting.join('\n')),
      async () => {
        app.get(Readiness).isStopping = true;
        await layDown();
        await listener?.close();
        await monitor.close();
      },
    );
  });
}
