import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { ApiError, type Task, type Verdict } from '#sdk';
import { eventually } from '../../support/eventually.js';
import { onEveryProjection, projectionsOf, whenReady } from '../../support/projections.js';
import { sharedServer } from '../../support/shared-server.js';
import { harbourTask, teaTask } from '../../support/sources.js';
import { dialects } from '../../support/stores.js';
import type { Server, World } from '../../support/world.js';

interface Move {
  /** The statuses of the tasks that it is tried on. With none, it needs no task. */
  readonly on?: RegExp;
  /** The task stays pending until it is started. */
  readonly waits?: true;
  /** Resolves to the task that it made or changed, if that is still there. */
  readonly make: (server: Server, task: Task, world: World) => Promise<Task | undefined>;
}

const answer = (action: Verdict['action'], comment?: string): Move => ({
  on: /awaiting_approval/,
  make: ({ client }, { id, approval }) =>
    client.approve(id, { approvalId: approval?.id ?? '', action, comment }),
});
const sectionOf = ({ article }: Task): { sectionId: string; revision: number } => ({
  sectionId: article?.sections[0]?.id ?? 'none',
  revision: article?.sections[0]?.revision ?? 1,
});
/** Long enough to be stored once in a stream, and referred to when it is said again. */
const REMARK = '请把第一节写得更短。Make the first section shorter. '.repeat(4);

const MOVES: Record<string, Move> = {
  create: { make: ({ client }) => client.createTask(harbourTask({ brief: REMARK })) },
  prepare: {
    waits: true,
    make: ({ client }) => client.createTask(teaTask({ start: false, confirmOutline: true })),
  },
  fail: {
    make({ client }, _, { model }) {
      model.script({ status: 400, times: 1 });
      return client.createTask(teaTask());
    },
  },
  start: { on: /pending/, make: ({ client }, { id }) => client.startTask(id) },
  approve: answer('approve'),
  reject: answer('reject', REMARK),
  requestChanges: answer('request_changes', REMARK),
  cancel: { on: /pending|awaiting|failed/, make: ({ client }, { id }) => client.cancelTask(id) },
  retry: { on: /failed/, make: ({ client }, { id }) => client.retryTask(id) },
  edit: {
    on: /awaiting_approval/,
    make: ({ client }, task) =>
      client.editSection(task.id, { ...sectionOf(task), markdown: 'It is open again.' }),
  },
  rewrite: {
    on: /awaiting_approval/,
    make: ({ client }, task) =>
      client.rewriteSection(task.id, { ...sectionOf(task), instruction: REMARK }),
  },
  fork: {
    on: /awaiting|done|blocked/,
    make: ({ client }, { id }) => client.forkTask(id, { brief: 'Marl again' }),
  },
  erase: {
    on: /blocked|cancelled/,
    async make(server, { id }) {
      expect((await server.post(`/tasks/${id}/erase`, { reason: REMARK })).status).toBe(200);
      return undefined;
    },
  },
};

describe.each(dialects)('any sequence of commands, on %s', (dialect) => {
  const on = sharedServer(dialect);
  /** Each task that is not erased, as every answer has shown it. */
  const seen = new Map<string, Task[]>();
  const accepted = new Set<string>();

  /** False if it fits no task yet. */
  async function play(name: string, choice: number): Promise<boolean> {
    const { server, world } = on;
    const move = MOVES[name] as Move;
    const tasks = [...seen.values()].map((views) => views.at(-1) as Task);
    const fitting = tasks.filter(({ status }) => move.on?.test(status));
    const task = fitting[choice % fitting.length] as Task;
    if (move.on && fitting.length === 0) return false;
    try {
      const after = await move.make(server, task, world);
      if (!after) seen.delete(task.id);
      else {
        const rested = move.waits ? Promise.resolve(after) : server.atRest(after.id);
        const earlier = seen.get(after.id) ?? [];
        const views = [after, await server.client.getTask(after.id), await rested];
        seen.set(after.id, [...earlier, ...views]);
      }
      accepted.add(name);
    } catch (error) {
      if (!(error instanceof ApiError) || error.status >= 500) throw error;
    }
    return true;
  }

  /** Straight from each live table, once the server has brought it to the head unasked. */
  async function tables(): Promise<string[][]> {
    const all = await eventually('the head', async () => {
      const now = await projectionsOf(on.server);
      return now.every(({ lag }) => lag === 0) && now;
    });
    const rows = all.map(({ builds }) => on.world.store.sql(`SELECT * FROM ${builds[0]?.table}`));
    // SQLite numbers the rows under an index of words as they come.
    return (await Promise.all(rows)).map((some) =>
      some.map((row) => JSON.stringify({ ...row, row_id: undefined })).toSorted(),
    );
  }

  it('leaves live tables equal to rebuilt ones, and each task as it was seen', async () => {
    await whenReady(on.server);
    const names = Object.keys(MOVES);
    // Every move twice, in any order, and each on any task that it fits.
    const order = fc.shuffledSubarray([...names, ...names], { minLength: 2 * names.length });

    // The histories pile up on one store, so a failing one cannot be shrunk.
    await fc.assert(
      fc.asyncProperty(order, fc.infiniteStream(fc.nat()), async (moves, choices) => {
        const early: string[] = [];
        for (const name of moves) {
          for (const next of [name, ...early.splice(0)]) {
            if (!(await play(next, choices.next().value as number))) early.push(next);
          }
        }
        const live = await tables();
        await onEveryProjection(on.server, 'rebuild');
        expect(await tables()).toEqual(live);
      }),
      { seed: 20_270_102, numRuns: 2, endOnFailure: true },
    );

    expect(accepted).toEqual(new Set(names));
    // A new process has nothing but the log to go by.
    const { client } = await on.restart();
    const listed = (await client.listTasks({ limit: 1000 })).items.toReversed();
    expect([...seen.values()].map((views) => views.at(-1))).toMatchObject(listed);
    for (const view of [...seen.values()].flat()) {
      expect(await client.getTask(view.id, { at: view.version })).toEqual(view);
    }
  });
});
