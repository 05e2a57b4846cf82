import { join } from 'node:path';
import { beforeAll, describe, expect, it } from '@jest/globals';
import type { ProjectionStatus } from '#projections';
import type { Page, Task } from '#sdk';
import { ended, jsonOf } from '../../support/command-line.js';
import { eventually } from '../../support/eventually.js';
import { refusal } from '../../support/problems.js';
import type { Program } from '../../support/programs.js';
import {
  onEveryProjection,
  projectionsOf,
  readiness,
  whenReady,
} from '../../support/projections.js';
import { editedRelease, replaceOnce } from '../../support/release.js';
import { sharedServer } from '../../support/shared-server.js';
import { harbourTask } from '../../support/sources.js';
import { oneDialect } from '../../support/stores.js';
import { outcomeOf } from '../../support/task-steps.js';

/** What the edited fold does on meeting a task is up to the process's settings. */
const MISHAP = `fold(row, event) {
  if (event.streamId === process.env.AT) {
    if (!process.env.SIGNAL) throw new TypeError('Cannot take ' + event.data.brief);
    if (event.seq === 1) process.kill(process.pid, process.env.SIGNAL);
  }`;

describe.each(oneDialect)('operating projections on %s, with events of 1 MB', (dialect) => {
  const on = sharedServer(dialect);
  const tasks: Task[] = [];
  let release: string;

  const last = (): string => tasks.at(-1)?.id ?? '';
  const mishap = (SIGNAL: string, AT = last()): Program =>
    on.world.cli(['projections', 'rebuild', 'tasks'], { AT, SIGNAL }, release);
  const taskTables = async (): Promise<string[]> =>
    (await on.world.store.tables()).filter((name) => name.startsWith('tasks_'));
  const listed = async (status?: string): Promise<string[]> =>
    (await on.server.client.listTasks({ status })).items.map(({ id }) => id).toReversed();

  // A large reply fills a batch by itself, so a build of `tasks` commits several times.
  beforeAll(async () => {
    const sources = [{ title: 'Long', text: '码头开放。The pier is open. '.repeat(50_000) }];
    const large = harbourTask({ brief: `Private ${'长'.repeat(19_000)}`, sources, start: false });
    tasks.push(await on.server.client.createTask(large));
    const replies = [1, 2, 3, 4, 5, 6].map((n) => {
      const message = { role: 'assistant', content: `长${n}`.repeat(510_000) };
      return { times: 1, body: JSON.stringify({ choices: [{ message, finish_reason: 'stop' }] }) };
    });
    on.world.model.script(...replies, { status: 400 });
    for (const brief of ['Piers', 'Ferries'])
      tasks.push(await on.server.run(harbourTask({ brief })));
    tasks.push(await on.server.client.createTask(large));
    await whenReady(on.server);
    const fold = 'libs/task-api/src/views/tasks-projection.ts';
    release = editedRelease(join(on.world.store.dataDir, 'faulty'), fold, (source) =>
      replaceOnce(source, 'fold(row, event) {', MISHAP),
    );
  });

  it('lists, rebuilds and replays them', async () => {
    const large = 'SELECT id FROM event_log WHERE length(payload) > 1000000 AND type = ?';
    expect((await on.world.store.sql(large, ['agent/response'])).length).toBeGreaterThan(3);
    await on.server.client.cancelTask(last());

    const all = await onEveryProjection(on.server, 'rebuild');

    expect(all).toMatchObject(all.map(() => ({ state: 'live', builds: [{ kind: 'live' }] })));
    const server = await on.restart();
    expect(await listed('pending,failed,cancelled')).toEqual(tasks.map(({ id }) => id));
    for (const task of tasks) {
      expect(await server.client.getTask(task.id, { at: task.version })).toEqual(task);
    }
  });

  it('goes on after kill -9, when run again or by itself in a server', async () => {
    await on.server.program.kill();
    await mishap('SIGKILL').exited;
    const status = await jsonOf<Page<ProjectionStatus>>(
      on.world.cli(['projections', 'status', '--json']),
    );
    const job = status.items[0]?.builds.find(({ kind }) => kind === 'rebuild');
    expect(job?.position).toBeGreaterThan(1);

    const again = await ended(on.world.cli(['projections', 'rebuild', 'tasks']), 0);
    expect(again.stderr).toContain(`rebuild of tasks from event ${job?.position}\n`);
    expect(await taskTables()).toEqual([job?.table]);

    await mishap('SIGKILL').exited;
    const begun = (await taskTables()).filter((name) => name !== job?.table);
    await on.restart();
    await eventually('the swap', async () => (await taskTables()).join() === begun.join());
    expect(await listed()).toEqual(tasks.map(({ id }) => id));
  });

  it('is cancelled by Ctrl-C', async () => {
    // A server might take the job before the command does.
    await on.server.program.kill();
    const before = await taskTables();
    expect((await ended(mishap('SIGINT', tasks[0]?.id), 130)).stderr).toMatch(
      /tasks was cancelled/,
    );
    expect(await taskTables()).toEqual(before);
  });

  it('shows a failed rebuild while the old table serves', async () => {
    await on.server.program.kill();
    const before = await taskTables();
    const stopped = /stopped at event \d+ \(task\/created\): the fold threw TypeError/;
    expect((await ended(mishap(''), 1)).stderr).toMatch(stopped);
    const server = await on.restart();
    const status = await ended(on.world.cli(['projections', 'status']), 0);
    expect(status.stdout).toMatch(/rebuild: stopped at event .* Cannot take Private/);
    const [code, body] = await readiness(server);
    expect([code, body]).toEqual([200, expect.stringMatching(stopped)]);
    expect(body).not.toContain('Private');
    expect(await listed()).toHaveLength(tasks.length);

    await ended(on.world.cli(['projections', 'cancel']), 0);
    expect(await taskTables()).toEqual(before);
    expect(await refusal(server.post('/projections/tasks/cancel', {}), 409)).toMatch(/^No rebuild/);
    expect(await refusal(server.post('/projections/taks/rebuild', {}), 404)).toMatch(/are: tasks/);
  });

  it('finds a row that was changed by SQL', async () => {
    const [live] = await taskTables();
    await on.world.store.sql(`UPDATE ${live} SET status = 'done' WHERE task_id = ?`, [last()]);

    const check = await ended(on.world.cli(['projections', 'rebuild', '--check']), 1);

    expect(check.stdout).toBe(`tasks  changed  task_id=${last()}  status\n`);
    expect(check.stderr).toMatch(/^tasks: 1 of 4 rows differ[^]*^timeline: all \d+ rows match/m);
  });

  it('answers 503, not stale rows, when the live table halts', async () => {
    await on.server.program.kill();
    const id = tasks[0]?.id ?? '';
    const server = await on.world.serve({ AT: id }, release);
    await server.client.cancelTask(id);

    expect(await outcomeOf(server.client.listTasks())).toBe(503);
    const error = await eventually('the halt', async () => (await projectionsOf(server))[0]?.error);
    expect(error).toMatchObject({ streamId: id });
    expect(await readiness(server)).toEqual([
      503,
      expect.stringContaining(`event ${error.eventId} `),
    ]);
    expect((await server.client.getTimeline(id)).items).toHaveLength(2);
  });
});
