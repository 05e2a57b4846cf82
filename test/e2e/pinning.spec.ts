import { describe, expect, it } from '@jest/globals';
import { harbourTask } from '../support/sources.js';
import { worlds } from '../support/worlds.js';

describe('a pinned configuration', () => {
  const newWorld = worlds('sqlite');

  it('outlives a restart under other settings, until a retry asks for a new one', async () => {
    const world = await newWorld();
    const before = await world.serve();
    const gated = await before.run();
    const unstarted = await before.client.createTask(harbourTask({ start: false }));
    world.model.script({ role: 'outline', status: 400 });
    const [kept, repinned] = await Promise.all([before.run(), before.run()]);
    world.model.script();
    await before.program.kill();
    const after = await world.serve({ LLM_MODEL_FAST: 'newer-a', LLM_MODEL_STRONG: 'newer-b' });

    await after.answer(gated, 'request_changes', 'Be brief.');
    await after.client.retryTask(kept.id);
    await after.client.retryTask(repinned.id, { repin: true });
    await after.client.startTask(unstarted.id);

    const outcomes = [gated, kept, repinned, unstarted].map(async ({ id, version }) => {
      const { status } = await after.atRest(id);
      const later = (await after.calls(id)).filter(({ seq }) => seq > version);
      return [status, ...new Set(later.map(({ request }) => request.model.replace(/-\w+$/, '')))];
    });
    expect(await Promise.all(outcomes)).toEqual([
      ['awaiting_approval', 'stand-in'],
      ['awaiting_approval', 'stand-in'],
      ['awaiting_approval', 'newer'],
      ['awaiting_approval', 'newer'],
    ]);
    // A new pin does not throw away what was made under the old one.
    const redone = (await after.calls(repinned.id)).filter(({ seq }) => seq > repinned.version);
    expect(redone.map(({ stage }) => stage)).not.toContain('research');
  });
});
