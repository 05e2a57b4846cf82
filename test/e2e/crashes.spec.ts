import { rmSync, statSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { answerEverything, sharedServer } from '../support/shared-server.js';
import { harbourTask } from '../support/sources.js';
import type { Role } from '../support/stand-in/answers.js';
import type { Rule } from '../support/stand-in/rules.js';
import { dialects } from '../support/stores.js';
import { duplicates, paidBodies, payloads, typesOf } from '../support/task-history.js';
import { bodiesSince, filesOf, heldAt, heldInDelivery } from '../support/task-steps.js';
import { publishedPath } from '../support/task-steps.js';

describe.each(dialects)('a server that is stopped, on %s', (dialect) => {
  // With room for one task only, a second can be caught before any work on it.
  const scene = sharedServer(dialect, { TASK_CONCURRENCY: '1' });

  /** Restarts, gives the task no help but its approval, and lists what went wrong. */
  async function faultsAfterRestart(id: string, paid: string[]): Promise<object> {
    const { world } = scene;
    const earlier = world.model.received.length;
    answerEverything(world);
    const server = await scene.restart();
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

  const NONE = {
    status: 'done',
    paidTwice: [],
    answeredTwice: [],
    unendedStages: 0,
    gates: 1,
    receipts: 1,
    files: ['shown'],
  };

  /** Resolves to the calls that were paid for by then. */
  async function kill(id: string): Promise<string[]> {
    const paid = await paidBodies(scene.server, id);
    await scene.server.program.kill('SIGKILL');
    return paid;
  }

  it('finishes a task that was only just created', async () => {
    await heldAt(scene, 'research');
    const { id } = await scene.server.client.createTask(harbourTask());
    expect(typesOf(await scene.server.events(id))).not.toContain('task/claimed');

    expect(await faultsAfterRestart(id, await kill(id))).toEqual(NONE);
  });

  it.each<[Role, Rule[]]>([
    ['research', []],
    ['outline', []],
    ['review', []],
    ['rewrite', [{ failReview: true, times: 1 }]],
    ['publish', []],
  ])('finishes a task that was killed in its %s call', async (role, rules) => {
    const { id, call } = await heldAt(scene, role, { rules });
    const earlier = scene.world.model.received.length;

    expect(await faultsAfterRestart(id, await kill(id))).toEqual(NONE);
    expect(bodiesSince(scene.world, earlier)).toContain(String(call.bytes));
  });

  it('keeps the sections that were written when their siblings were not', async () => {
    const { id } = await heldAt(scene, 'write', { rules: [{ role: 'write', times: 1 }] });
    const task = await eventually('a written section', async () => {
      const now = await scene.server.client.getTask(id);
      return now.article && now;
    });
    expect(task).toMatchObject({ status: 'writing', article: { sections: [{ revision: 1 }] } });

    expect(await faultsAfterRestart(id, await kill(id))).toEqual(NONE);
  });

  it('keeps a gate open', async () => {
    const { id } = await scene.server.run();

    expect(await faultsAfterRestart(id, await kill(id))).toEqual(NONE);
  });

  it('finishes a delivery that had not yet made the file', async () => {
    const { id } = await heldInDelivery(scene);

    expect(await faultsAfterRestart(id, await kill(id))).toEqual(NONE);
  });

  it('does not write again a file whose receipt was lost', async () => {
    const { id, article } = await heldInDelivery(scene);
    const paid = await kill(id);
    // No signal can be aimed between the rename and the receipt, so the rename is made up for.
    const path = publishedPath(scene.world, `${id}.md`);
    rmSync(publishedPath(scene.world, `.${id}.md.1.tmp`));
    writeFileSync(path, article?.markdown ?? '');
    const { ino, mtimeMs } = statSync(path);

    expect(await faultsAfterRestart(id, paid)).toEqual(NONE);
    expect(statSync(path)).toMatchObject({ ino, mtimeMs });
  });

  it('lets a call in flight finish and be logged on SIGTERM', async () => {
    const { server, world } = scene;
    const { id, call } = await heldAt(scene, 'outline');
    const earlier = world.model.received.length;
    server.program.child.kill('SIGTERM');
    // The signal is handled by the time that a request made after it has been answered.
    const paid = await paidBodies(server, id);
    answerEverything(world);

    expect(await server.program.exited).toBe(0);
    expect(call.state).toBe('answered');
    expect(bodiesSince(world, earlier)).toEqual([]);
    expect(await faultsAfterRestart(id, [...paid, String(call.bytes)])).toEqual(NONE);
  });
});
