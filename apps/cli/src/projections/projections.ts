import type { Settings } from '#config';
import { withPlatform } from '#platform';
import { Projections } from '#projections';
import { table, tell } from '../terminal.js';

export async function showStatus(settings: Settings, json: boolean): Promise<void> {
  const all = await withPlatform(settings, (context) => context.get(Projections).status());
  const items = all.map(({ name, version, position, lag }) => ({ name, version, position, lag }));
  const rows = [
    ['NAME', 'VERSION', 'POSITION', 'LAG'],
    ...items.map((item) => Object.values(item)),
  ];
  console.log(json ? JSON.stringify({ items }) : table(rows));
}

export async function rebuild(settings: Settings, names: string[], json: boolean): Promise<void> {
  const items = await withPlatform(settings, async (context) => {
    const projections = context.get(Projections);
    const done: { name: string; events: number; seconds: number }[] = [];
    for (const name of names.length > 0 ? names : projections.names) {
      const began = performance.now();
      const events = await projections.rebuild(name, (position, head) => {
        if (process.stderr.isTTY) process.stderr.write(`${name}: ${position} of ${head}\r`);
      });
      const seconds = Math.round(performance.now() - began) / 1000;
      tell(`Rebuilt ${name} from ${events} events in ${seconds.toFixed(1)} s`);
      done.push({ name, events, seconds });
    }
    return done;
  });
  if (json) console.log(JSON.stringify({ items }));
}
