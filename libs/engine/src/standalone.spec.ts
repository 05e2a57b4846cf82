import { describe, expect, it } from '@jest/globals';
import { Projections } from '#projections';
import { tasksProjection, timelineProjection } from '#task-api';
import { picker, PICKS } from '../../../test/support/questioning.js';
import { PERSON, runners } from '../../../test/support/runners.js';
import { oneDialect } from '../../../test/support/stores.js';
import { EXTRACTIVE } from '../../../test/support/world.js';
import { inParallel } from './runs/in-parallel.js';
import { Standalone } from './standalone.js';

describe.each(oneDialect)('questions outside a task on %s', (dialect) => {
  const on = runners(dialect);

  it("are logged in the caller's name, and show up as no task", async () => {
    on.world.model.script({ content: PICKS });
    const { app } = await on.open();
    const check = app.get(Standalone).open(PERSON, [picker]);

    const outputs = await inParallel(['A?', 'B?'], (one) => check.ask(picker, one, 'Checking'));
    await check.ask(picker, 'A?', 'Checking again');
    await check.finish();

    expect(outputs).toEqual([{ picks: [2, 3] }, { picks: [2, 3] }]);
    const events = await (await on.open()).events(check.streamId);
    expect(events.map(({ type, actor }) => `${actor} ${type}`)).toEqual(
      ['request', 'request', 'response', 'response'].map((type) => `mei agent/${type}`),
    );
    const views = app.get(Projections);
    expect(await views.read(tasksProjection, (sql, table) => sql.select().from(table))).toEqual([]);
    expect(await views.read(timelineProjection, (sql, table) => sql.select().from(table))).toEqual(
      [],
    );
  });

  it('log a failure too', async () => {
    on.world.model.script({ status: 401 });
    const runner = await on.open();
    const check = runner.app.get(Standalone).open(PERSON, [picker]);

    await expect(check.ask(picker, 'A?', 'Checking')).rejects.toMatchObject({
      code: 'model_refused',
    });
    await check.finish();

    expect((await runner.events(check.streamId)).at(-1)?.type).toBe('agent/error');
  });

  it('are held to the default budget', async () => {
    const { app } = await on.open(undefined, { env: { TASK_TOKEN_BUDGET: '10' } });
    const asked = app.get(Standalone).open(PERSON, [picker]).ask(picker, 'A?', 'Checking');

    await expect(asked).rejects.toMatchObject({ code: 'budget_reached' });
    expect(on.world.model.received).toEqual([]);
  });

  it('go to the extractive writer, which has all the room, when there is no model', async () => {
    const { app } = await on.open(undefined, { env: EXTRACTIVE });
    const check = app.get(Standalone).open(PERSON, [picker]);

    expect([check.extractive, check.room(picker)]).toEqual([true, Infinity]);
    expect(await check.ask(picker, 'A?', 'Checking')).toEqual({ picks: [1] });
    await check.finish();
  });
});
