import type { Settings } from '#config';
import { Refusal } from '#errors';
import { withPlatform } from '#platform';
import { Projections } from '#projections';
import type { Common } from '../subcommand.js';
import { tell } from '../terminal.js';
import { jobOf } from './status.js';

export async function cancel(settings: Settings, given: string[], { json }: Common): Promise<void> {
  const cancelled = await withPlatform(settings, async (context) => {
    const projections = context.get(Projections);
    const busy = (await projections.status()).filter(jobOf).map(({ name }) => name);
    const names = given.length > 0 ? given : busy;
    if (names.length === 0) throw new Refusal('conflict', 'No rebuild or check is under way.');
    for (const name of names) {
      await projections.cancel(name);
      tell(`Cancelled the build of ${name}`);
    }
    return names;
  });
  if (json) console.log(JSON.stringify({ cancelled }));
}

export async function prune(settings: Settings, { json }: Common): Promise<void> {
  const dropped = await withPlatform(settings, (context) => context.get(Projections).prune());
  if (json) return console.log(JSON.stringify({ dropped }));
  tell(dropped.length > 0 ? `Dropped ${dropped.join(', ')}` : 'There is no unused table to drop.');
}
