import { setTimeout as sleep } from 'node:timers/promises';
import { Links, type SignInLink } from '#access';
import type { Settings } from '#config';
import { Notifier } from '#notices';
import { DailyTotals } from '#operations';
import { ALL_DUTIES, takeUp } from './duties.js';
import { siteOf, urlOf } from './listen.js';
import { openPlatform } from './platform.js';
import { Readiness } from './readiness.js';

export interface HttpServer {
  readonly url: string;
  readonly site: string;
  linkToPrint(onTerminal: boolean): Promise<SignInLink | undefined>;
  close(): Promise<void>;
}

/** Serves the API, and does its duties beside that. */
export async function startServer(settings: Settings, duties = ALL_DUTIES): Promise<HttpServer> {
  // Only now, since most commands serve nothing.
  const { listen } = await import('./http-app.js');
  const platform = await openPlatform(settings);
  const { app, port, monitor, traffic } = await listen(platform, settings).catch(
    async (error: unknown) => {
      await platform.close();
      throw error;
    },
  );
  const site = siteOf({ ...settings, port });
  // A server's work, since it knows the address to link to. It starts before any task runs, or a
  // new destination would take that task's news for the past.
  const notices = app.get(Notifier).start(site);
  const layDown = await takeUp(duties, app, settings);
  const totals = app.get(DailyTotals).warm();

  return {
    url: urlOf(settings.host, port),
    site,
    linkToPrint: (onTerminal) => app.get(Links).toPrint(site, onTerminal),
    async close() {
      app.get(Readiness).isStopping = true;
      // A load balancer goes on sending requests until it has seen that.
      const drained = sleep(settings.shutdownDelayMs).then(() =>
        traffic.drain(settings.shutdownGraceMs),
      );
      await Promise.all([layDown(), drained]);
      await Promise.all([notices.stop(), totals.stop()]);
      await app.close();
      await monitor.close();
      await platform.close();
    },
  };
}
