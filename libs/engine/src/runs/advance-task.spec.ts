import { describe, expect, it } from '@jest/globals';
import { RetryTask } from '#task-api';
import { latest, type Slot, type Task } from '#tasks';
import { eventually } from '../../../../test/support/eventually.js';
import { PERSON, runners } from '../../../../test/support/runners.js';
import { laps, left, right, topic } from '../../../../test/support/small-pipeline.js';
import { oneDialect } from '../../../../test/support/stores.js';
import { payloads, typesOf } from '../../../../test/support/task-history.js';

const revisions = (task: Task, slot: Slot<string>): unknown[] =>
  (task.artifacts.get(slot.key) ?? []).map(({ content }) => content);

describe.each(oneDialect)('AdvanceTask on %s', (dialect) => {
  const scene = runners(dialect);

  it('keeps the work of a step whose sibling failed first', async () => {
    const runner = await scene.open();
    const id = await runner.create();
    scene.world.model.script({ containing: 'left', status: 400 }, { hold: true });
    const ended = runner.advance(id);
    await eventually('one call to fail while the other is open', async () => {
      const failed = typesOf(await runner.events(id)).includes('agent/error');
      return failed && scene.world.model.received.length === 2;
    });

    scene.world.model.release();

    const task = await ended;
    expect(task.status).toBe('failed');
    expect(revisions(task, right)).toEqual(['right of tides: OK']);
  });

  it('re-enters one branch of a fan-out, and goes on past where they meet', async () => {
    const runner = await scene.open();
    const id = await runner.create();
    scene.world.model.script({ containing: 'left', status: 400, times: 1 });
    const { version } = await runner.advance(id);
    await runner.commands.execute(new RetryTask(id, {}, PERSON));

    const task = await (await scene.open()).advance(id);

    const later = (await runner.events(id)).slice(version);
    expect(payloads(later, 'agent/request')).toMatchObject([{ purpose: 'left of tides' }]);
    expect(payloads(later, 'stage/start')).toEqual([{ stage: 'draft' }, { stage: 'render' }]);
    expect(task.status).toBe('awaiting_approval');
  });

  it('re-enters wherever the state calls for, whichever stage ran last', async () => {
    const runner = await scene.open();
    const id = await runner.create();
    await runner.advance(id);
    const stagesAfterEditing = async (slot: Slot<string>): Promise<string[]> => {
      await runner.answer(id, 'request_changes');
      await runner.edit(id, slot, 'waves');
      const { version } = await runner.task(id);
      await runner.advance(id);
      const later = (await runner.events(id)).slice(version);
      return payloads(later, 'stage/start').map(({ stage }) => stage);
    };

    expect(await stagesAfterEditing(left)).toEqual(['render']);
    expect(await stagesAfterEditing(topic)).toEqual(['draft', 'render']);
  });

  it("goes past LangGraph's default limit of 25 supersteps", async () => {
    const runner = await scene.open();

    const task = await runner.advance(await runner.create({ laps: 60 }));

    expect(task.status).toBe('awaiting_approval');
    expect(latest(task, laps)?.content).toBe(60);
  });

  it('saves nothing that was made from an input which changed under the run', async () => {
    const [runner, editor] = [await scene.open(), await scene.open()];
    const id = await runner.create();
    const { ended } = await scene.hold(() => runner.advance(id));

    await editor.edit(id, topic, 'waves');
    scene.world.model.release();
    await ended;

    const task = await editor.task(id);
    expect(task.status).toBe('awaiting_approval');
    expect(revisions(task, left)).toEqual(['left of waves: OK']);
    expect(revisions(task, right)).toEqual(['right of waves: OK']);
    const replies = payloads(await editor.events(id), 'agent/response');
    expect(replies.map(({ content }) => content)).toEqual(['late', 'late', 'OK', 'OK']);
  });

  it("does not overwrite a person's edit, or pay again for what the edit left alone", async () => {
    const [runner, editor] = [await scene.open(), await scene.open()];
    const id = await runner.create();
    const { ended } = await scene.hold(() => runner.advance(id));

    await editor.edit(id, left, 'By hand');
    scene.world.model.release();
    await ended;

    const task = await editor.task(id);
    expect(task.status).toBe('awaiting_approval');
    expect(revisions(task, left)).toEqual(['By hand']);
    expect(revisions(task, right)).toEqual(['right of tides: late']);
    expect(scene.world.model.received).toHaveLength(2);
  });

  it('leaves a gate that can no longer be approved once what it covers is edited', async () => {
    const runner = await scene.open();
    const id = await runner.create();
    await runner.advance(id);

    await runner.edit(id, left, 'By hand');

    await expect(runner.answer(id, 'approve')).rejects.toThrow('not open');
  });
});
