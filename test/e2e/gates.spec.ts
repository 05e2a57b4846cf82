import { rmSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import type { NewTask, Task } from '#sdk';
import { sharedServer } from '../support/shared-server.js';
import { harbourTask } from '../support/sources.js';
import { oneDialect } from '../support/stores.js';
import { duplicates, payloads } from '../support/task-history.js';
import { approvalOf, bodiesSince, filesOf } from '../support/task-steps.js';
import { outcomeOf, publishedPath } from '../support/task-steps.js';

describe.each(oneDialect)('gates on %s', (dialect) => {
  const scene = sharedServer(dialect);

  async function timesBegun(id: string, stage: string): Promise<number> {
    const starts = payloads(await scene.server.events(id), 'stage/start');
    return starts.filter((start) => start.stage === stage).length;
  }

  it.each([1, 2])('lets one of twenty racing approvals win, over %i servers', async (count) => {
    const { server, world } = scene;
    const task = await server.run();
    const other = count === 2 ? await world.serve() : server;

    const outcomes = await Promise.all(
      Array.from({ length: 20 }, (_, n) =>
        outcomeOf((n % 2 === 0 ? server : other).client.approve(task.id, approvalOf(task))),
      ),
    );

    expect(outcomes.filter((outcome) => outcome !== 409)).toEqual(['accepted']);
    expect((await server.atRest(task.id)).status).toBe('done');
    const events = await server.events(task.id);
    expect(payloads(events, 'human/approval_resolved')).toHaveLength(1);
    expect(payloads(events, 'delivery/intent')).toHaveLength(1);
    expect(filesOf(world, task.id)).toEqual([task.article?.markdown]);
    if (other !== server) await other.program.kill();
  });

  describe('a request for changes', () => {
    it('repeats no event and no call when it is made three times over', async () => {
      const { server, world } = scene;
      const earlier = world.model.received.length;
      let task = await server.run();
      for (const comment of ['Be brief.', 'Be briefer.', 'Be briefer still.']) {
        task = await server.answer(task, 'request_changes', comment);
      }

      const events = await server.events(task.id);
      const gates = payloads(events, 'human/approval_requested');
      expect(gates.map(({ kind }) => kind)).toEqual(['publish', 'publish', 'publish', 'publish']);
      // Only these say nothing about which round they belong to.
      const particular = events.filter(({ type }) => !/^(stage\/|task\/status)/.test(type));
      const spelled = particular.map(({ type, payload }) => JSON.stringify([type, payload]));
      expect(duplicates(spelled)).toEqual([]);
      expect(duplicates(bodiesSince(world, earlier))).toEqual([]);
      const stages = ['research', 'outline', 'write', 'rewrite'];
      const begun = await Promise.all(stages.map((stage) => timesBegun(task.id, stage)));
      expect(begun).toEqual([1, 1, 1, 3]);
    });

    it('leaves the sections that it does not name byte for byte', async () => {
      const before = await scene.server.run();
      const [first, named, ...rest] = before.article?.sections ?? [];

      const after = await scene.server.answer(before, 'request_changes', `Fix ${named?.heading}.`);

      expect(after.article?.sections).toEqual([first, expect.anything(), ...rest]);
      expect(after.article?.sections[1]?.revision).toBe(2);
      expect(after.article?.sections[1]?.markdown).not.toBe(named?.markdown);
    });
  });

  describe('a review that keeps failing', () => {
    function escalated(): Promise<Task> {
      scene.world.model.script({ failReview: true });
      return scene.server.run();
    }

    it('goes to a person after three rewrites', async () => {
      const task = await escalated();

      expect(task.approval?.kind).toBe('review_escalation');
      expect(task.approval?.note).toContain('strays from its heading');
      expect(await timesBegun(task.id, 'rewrite')).toBe(3);
    });

    it('goes on to the publish gate when approved, and no further until the findings are waived', async () => {
      const held = await escalated();

      const task = await scene.server.answer(held, 'approve');

      expect(task.approval?.kind).toBe('publish');
      expect(task.article?.sections).toEqual(held.article?.sections);
      expect(filesOf(scene.world, task.id)).toEqual([]);
      const { client } = scene.server;
      expect(await outcomeOf(client.approve(task.id, approvalOf(task)))).toBe(409);

      const findingIds = task.article?.findings.map(({ id }) => id) ?? [];
      await client.waiveFindings(task.id, { findingIds, reason: 'The headings are broad.' });
      const waived = await scene.server.atRest(task.id);

      expect((await scene.server.answer(waived, 'approve')).status).toBe('done');
      expect(filesOf(scene.world, task.id)).toEqual([task.article?.markdown]);
    });

    it('blocks the task for good when rejected', async () => {
      const task = await scene.server.answer(await escalated(), 'reject');

      expect(task).toMatchObject({ status: 'blocked', approval: null });
      expect(await outcomeOf(scene.server.client.retryTask(task.id))).toBe(409);
    });

    it('gets one more round, with the comment, when changes are requested', async () => {
      const held = await escalated();
      const comment = 'Say what the divers did.';

      const task = await scene.server.answer(held, 'request_changes', comment);

      expect(task.approval?.kind).toBe('review_escalation');
      expect(await timesBegun(task.id, 'rewrite')).toBe(4);
      const calls = await scene.server.calls(task.id);
      const rewrites = calls.filter(({ seq, role }) => seq > held.version && role === 'rewrite');
      const told = rewrites.map(({ request }) => JSON.stringify(request).includes(comment));
      expect(new Set(told)).toEqual(new Set([true]));
    });
  });

  describe('a task that is not to start yet', () => {
    it('waits until it is started, which it can be once', async () => {
      const { server } = scene;
      const { id, version } = await server.client.createTask(harbourTask({ start: false }));
      // The queue is first come, first served, so it has passed over the earlier task.
      await server.run();
      expect(await server.client.getTask(id)).toMatchObject({ status: 'pending', version });

      await server.client.startTask(id);

      expect((await server.atRest(id)).approval?.kind).toBe('publish');
      expect(await outcomeOf(server.client.startTask(id))).toBe(409);
    });
  });

  describe('a task with no usable source', () => {
    it.each<[string, Partial<NewTask>]>([
      ['none', { sources: [] }],
      ['a blank one', { sources: [{ title: 'Blank', text: ' \n\n\t' }] }],
      ['an irrelevant one', { brief: 'How bees overwinter' }],
    ])('stops before any gate and says so, given %s', async (_, changes) => {
      const content = JSON.stringify({ cards: [], missing: 'Nothing is about bees.' });
      scene.world.model.script({ role: 'research', content });

      const task = await scene.server.run(harbourTask(changes));

      expect(task).toMatchObject({ status: 'failed', article: null, approval: null });
      expect(task.error?.code).toBe('no_usable_source');
      expect(task.error?.message).toMatch(/no usable source/i);
      expect(await timesBegun(task.id, 'outline')).toBe(0);
    });
  });

  describe('a delivery', () => {
    it('can be retried under the same approval after it failed', async () => {
      const { server, world } = scene;
      const task = await server.run();
      const path = publishedPath(world, `${task.id}.md`);
      writeFileSync(path, 'Another text');
      const failed = await server.answer(task, 'approve');
      expect(failed).toMatchObject({ error: { code: 'delivery_failed' }, published: [] });
      expect(filesOf(world, task.id)).toEqual(['Another text']);

      rmSync(path);
      await server.client.retryTask(task.id);

      const done = await server.atRest(task.id);
      expect(done).toMatchObject({ status: 'done', error: null, usage: task.usage });
      const intents = payloads(await server.events(task.id), 'delivery/intent');
      const { approvalId } = approvalOf(task);
      expect(intents).toMatchObject([{ approvalId }, { approvalId }]);
      expect(filesOf(world, task.id)).toEqual([task.article?.markdown]);
    });
  });
});
