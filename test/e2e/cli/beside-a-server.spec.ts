import { beforeAll, describe, expect, it } from '@jest/globals';
import type { Page, TaskSummary } from '#sdk';
import { articleOf, ended, idOf, jsonOf, TIDES } from '../../support/command-line.js';
import { sharedServer } from '../../support/shared-server.js';
import { oneDialect } from '../../support/stores.js';

type Standing = Page<{ name: string; position: number; lag: number }>;

describe.each(oneDialect)('the command line beside a server, on %s', (dialect) => {
  const on = sharedServer(dialect);
  // Having run a task, the server holds the leader lock.
  beforeAll(() => on.server.run());

  it('leaves the work to the server, and passes on a request for changes', async () => {
    const { world, server } = on;
    const before = world.model.received.length;
    // Only the command line has a key, so a call that it made itself would carry one.
    const run = world.cli(TIDES, { LLM_API_KEY: 'the-command-line' });
    await ended(run, 0, 'c\nShorten it\ny\n');

    const calls = world.model.received.slice(before);
    expect(calls.filter(({ headers }) => headers.authorization)).toEqual([]);
    expect(calls.some(({ bytes }) => bytes.includes('Shorten it'))).toBe(true);
    expect(run.stderr).toMatch(/^research[^]*Publish this[^]*^rewrite[^]*Publish this/m);
    const { article, createdBy } = await server.client.getTask(idOf(run));
    expect(createdBy).toMatch(/^cli:/);
    expect(articleOf(world, run)).toBe(article?.markdown);
    expect(run.stdout.slice(run.stdout.lastIndexOf('\n# ') + 1)).toBe(article?.markdown);
  });

  it('rebuilds projections under the server, and lists what the server lists', async () => {
    const { world, server } = on;
    const before = await server.client.listTasks();

    const rebuilt = await jsonOf<Standing>(world.cli(['projections', 'rebuild', '--json']));

    expect(await server.client.listTasks()).toEqual(before);
    const [status, page] = await Promise.all([
      jsonOf<Standing>(world.cli(['projections', 'status', '--json'])),
      jsonOf<Page<TaskSummary>>(world.cli(['tasks', '--json', '--status', 'done', '--limit', '1'])),
    ]);
    expect(status.items).toMatchObject(rebuilt.items.map(({ name }) => ({ name, lag: 0 })));
    expect(page).toEqual(await server.client.listTasks({ status: 'done', limit: 1 }));
  });

  it("refuses a SECRET_KEY that is not the log's, with the remedy", async () => {
    const SECRET_KEY = 'not-the-key-of-this-log';
    const { stderr } = await ended(on.world.cli(['serve'], { PORT: '0', SECRET_KEY }), 1);
    expect(stderr).toMatch(/^SECRET_KEY is not the key.*restore the file "secret-key"/);
    expect(stderr).not.toContain(SECRET_KEY);
  });
});
