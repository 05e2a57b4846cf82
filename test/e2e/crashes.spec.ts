import { rmSync, statSync, writeFileSync, type Stats } from 'node:fs';
import { beforeAll, describe, expect, it } from '@jest/globals';
import type { NewTask } from '#sdk';
import { eventually } from '../support/eventually.js';
import { answerEverything, sharedServer } from '../support/shared-server.js';
import { harbourTask } from '../support/sources.js';
import type { Role } from '../support/stand-in/answers.js';
import type { Rule } from '../support/stand-in/rules.js';
import { dialects } from '../support/stores.js';
import { duplicates, paidBodies, payloads, typesOf } from '../support/task-history.js';
import { bodiesSince, filesOf, heldAt, heldInDelivery } from '../support/task-steps.js';
import { outcomeOf, publishedPath } from '../support/task-steps.js';

/** `rewrite` is before `review`, whose late calls would otherwise use up the failing review. */
const CALLS: [Role, Rule[]][] = [
  ['queries', []],
  ['research', []],
  ['outline', []],
  ['rewrite', [{ failReview: true, times: 1 }]],
  ['review', []],
  ['publish', []],
];
/** Besides those, one task is held between sections. Two more, in delivery, take no place here. */
const HELD = CALLS.length + 1;

const NONE = {
  status: 'done',
  paidTwice: [],
  answeredTwice: [],
  unendedStages: 0,
  gates: 1,
  receipts: 1,
  files: ['shown'],
};

/** The audience is in every prompt, so no task's call can be taken for another's. */
const taskFor = (name: string): NewTask => harbourTask({ audience: `Readers of "${name}"` });

describe.each(dialects)('a server that is stopped, on %s', (dialect) => {
  // With room for the held tasks only, one more can be caught before any work on it.
  const scene = sharedServer(dialect, { TASK_CONCURRENCY: String(HELD), LLM_CONCURRENCY: '32' });

  /** Gives a task no help but its approval, and lists what went wrong after call `earlier`. */
  async function faultsOf(id: string, paid: string[], earlier: number): Promise<object> {
    const { server, world } = scene;
    const rested = await server.atRest(id);
    const task = rested.approval ? await server.answer(rested, 'approve') : rested;
    const events = await server.events(id);
    return {
      status: task.status,
      paidTwice: bodiesSince(world, earlier).filter((body) => paid.includes(body)),
      answeredTwice: duplicates(payloads(events, 'agent/response').map(({ step }) => step)),
      unendedStages: payloads(events, 'stage/start').length - payloads(events, 'stage/end').length,
      gates: payloads(events, 'human/approval_requested').length,
      receipts: payloads(events, 'delivery/receipt').length,
      files: filesOf(world, id).map((text) => (text === rested.article?.markdown ? 'shown' : text)),
    };
  }

  describe('by kill -9, with a task in every stage', () => {
    const caught = new Map<string, { id: string; paid: string[] }>();
    const inFlight = new Map<Role, string>();
    let earlier: number;
    let whileQueued: string[];
    let cancellation: unknown;
    let delivered: { path: string; file: Stats };

    function faultsIn(name: string): Promise<object> {
      const task = caught.get(name);
      if (!task) throw new Error(`No task was caught ${name}`);
      return faultsOf(task.id, task.paid, earlier);
    }

    async function heldBetweenSections(): Promise<string> {
      const { server, world } = scene;
      const [rules, request] = [[{ role: 'write', times: 1 } as const], taskFor('write')];
      const { id } = await heldAt(scene, 'write', { rules, request });
      const held = (): unknown[] =>
        world.model.received.filter(({ role, state }) => role === 'write' && state === 'open');
      await eventually('one section written and two held', async () => {
        const { article } = await server.client.getTask(id);
        return article?.sections.length === 1 && held().length === 2;
      });
      return id;
    }

    beforeAll(async () => {
      const { server, world } = scene;
      const note = async (name: string, id: string): Promise<void> =>
        void caught.set(name, { id, paid: await paidBodies(server, id) });

      await note('at a gate', (await server.run(taskFor('gate'))).id);
      const unwritten = await heldInDelivery(scene, taskFor('unwritten'));
      await note('before the file', unwritten.id);
      cancellation = await outcomeOf(server.client.cancelTask(unwritten.id));
      const written = await heldInDelivery(scene, taskFor('written'));
      await note('before the receipt', written.id);
      for (const [role, rules] of CALLS) {
        const { id, call } = await heldAt(scene, role, { rules, request: taskFor(role) });
        inFlight.set(role, String(call.bytes));
        await note(role, id);
      }
      await note('between sections', await heldBetweenSections());
      const queued = await server.client.createTask(taskFor('queue'));
      await note('in the queue', queued.id);
      whileQueued = typesOf(await server.events(queued.id));

      await server.program.kill('SIGKILL');

      // No signal can be aimed between the rename and the receipt, so the rename is made up for.
      const path = publishedPath(world, `${written.id}.md`);
      rmSync(publishedPath(world, `.${written.id}.md.1.tmp`));
      writeFileSync(path, written.article?.markdown ?? '');
      delivered = { path, file: statSync(path) };
      earlier = world.model.received.length;
      answerEverything(world);
      await scene.restart();
    });

    it('finishes a task that had not yet been claimed', async () => {
      expect(whileQueued).not.toContain('task/claimed');
      expect(await faultsIn('in the queue')).toEqual(NONE);
    });

    it.each(['between sections', 'at a gate'])('finishes a task that was %s', async (name) => {
      expect(await faultsIn(name)).toEqual(NONE);
    });

    it.each(CALLS.map(([role]) => role))(
      'finishes a task that was in its %s call',
      async (role) => {
        expect(await faultsIn(role)).toEqual(NONE);
        expect(bodiesSince(scene.world, earlier)).toContain(inFlight.get(role));
      },
    );

    it('finishes a delivery that had made no file yet, and could not be cancelled', async () => {
      expect(cancellation).toBe(409);
      expect(await faultsIn('before the file')).toEqual(NONE);
    });

    it('does not write again a file whose receipt was lost', async () => {
      const { ino, mtimeMs } = delivered.file;

      expect(await faultsIn('before the receipt')).toEqual(NONE);
      expect(statSync(delivered.path)).toMatchObject({ ino, mtimeMs });
    });
  });

  describe('by SIGTERM', () => {
    it('lets a call in flight finish and be logged', async () => {
      const { server, world } = scene;
      const { id, call } = await heldAt(scene, 'outline');
      const earlier = world.model.received.length;
      const paid = await paidBodies(server, id);
      server.program.child.kill('SIGTERM');
      await server.program.printed(/Stopping/);
      answerEverything(world);

      expect(await server.program.exited).toBe(0);
      expect(call.state).toBe('answered');
      expect(bodiesSince(world, earlier)).toEqual([]);
      await scene.restart();
      expect(await faultsOf(id, [...paid, String(call.bytes)], earlier)).toEqual(NONE);
    });
  });
});
