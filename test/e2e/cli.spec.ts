import { once } from 'node:events';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { packagePath } from '#config';
import type { Page, Task, TaskSummary } from '#sdk';
import type { Program } from '../support/programs.js';
import { holdCalls, resume, sharedServer } from '../support/shared-world.js';
import { dialects } from '../support/stores.js';
import { EXTRACTIVE, World, worlds } from '../support/world.js';

const sample = (name: string): string => packagePath(`docs/samples/${name}`);
const TIDES = ['write', 'Tidal power at Skerrow Sound', '--source', sample('tidal-power.md')];
const LIBRARY = ['write', '介绍青禾图书馆', '--source', sample('library-zh.md')];
const QUESTION = /Publish this\?/;
const STACK_FRAME = /^\s+at /m;

const idOf = ({ stderr }: Program): string => /^Task (\w+)$/m.exec(stderr)?.[1] ?? '';
const articleOf = (world: World, run: Program): string | undefined =>
  world.published()[`${idOf(run)}.md`];

/** Types `input`, and checks the exit code in a way that shows what the program said. */
async function ended(run: Program, code: number, input = ''): Promise<Program> {
  const actual = await run.finish(input);
  if (actual !== code) throw new Error(`Exit code ${actual}, not ${code}:\n${run.stderr}`);
  return run;
}

async function jsonOf<Result>(run: Program, code = 0, input = ''): Promise<Result> {
  return JSON.parse((await ended(run, code, input)).stdout) as Result;
}

type Standing = Page<{ name: string; position: number; lag: number }>;

describe.each(dialects)('the command line on %s', (dialect) => {
  describe('with no server', () => {
    const newWorld = worlds(dialect);

    it('shows progress and the draft, and publishes only once it is told to', async () => {
      const world = await newWorld();
      const run = world.cli([...TIDES, '--out', 'tides.md']);
      await run.printed(QUESTION);
      expect(run.stderr).toMatch(/^research[^]*^outline[^]*^write[^]*^review/m);
      expect(world.published()).toEqual({});

      await ended(run, 0, 'perhaps\nyes\n');

      expect(run.stdout).toMatch(/^# /);
      expect(world.published()).toEqual({ [`${idOf(run)}.md`]: run.stdout });
      expect(readFileSync(join(world.store.dataDir, 'tides.md'), 'utf8')).toBe(run.stdout);
    });

    it('writes English and Chinese at once on a new store, with the extractive writer', async () => {
      const world = await newWorld();
      const english = world.cli([...TIDES, sample('tidal-survey.txt'), '--yes'], EXTRACTIVE);
      const chinese = world.cli([...LIBRARY, '--yes'], EXTRACTIVE);

      for (const run of await Promise.all([ended(english, 0), ended(chinese, 0)])) {
        expect(run.stderr).toContain('extractive writer');
        expect(run.stderr).not.toMatch(QUESTION);
        expect(articleOf(world, run)).toBe(run.stdout);
      }
      expect(english.stdout).toMatch(/18 megawatts[^]*tidal-power\.md/);
      expect(english.stdout).not.toMatch(/\p{Script=Han}/u);
      expect(chinese.stdout).toMatch(/旧粮仓[^]*library-zh\.md/);
      expect(world.model.received).toEqual([]);
    });

    it('resumes after a failure, and after a question that was left unanswered', async () => {
      const world = await newWorld();
      world.model.script({ role: 'review', status: 402 });
      const failed = await ended(world.cli(TIDES), 1);
      const again = ['write', '--resume', idOf(failed)];
      expect(failed.stderr).toContain('no balance');
      expect(failed.stderr).toContain(again.join(' '));
      expect(failed.stdout).toBe('');

      world.model.script();
      const waiting = await ended(world.cli(again), 2);
      expect(waiting.stderr).toContain('waits for a decision');
      expect(world.published()).toEqual({});

      const paid = world.model.received.length;
      const task = await jsonOf<Task>(world.cli([...again, '--json']), 0, 'y\n');
      expect(task).toMatchObject({ status: 'done', article: { markdown: waiting.stdout } });
      expect(articleOf(world, failed)).toBe(waiting.stdout);
      expect(world.model.received).toHaveLength(paid);
    });

    it('reports and rebuilds projections, and lists tasks from them', async () => {
      const world = await newWorld();
      const task = await jsonOf<Task>(world.cli(['write', 'Tides', '--json']), 1);
      expect(task).toMatchObject({ status: 'failed', error: { code: 'no_usable_source' } });
      const head = (await world.store.sql('SELECT id FROM event_log')).length;

      await ended(world.cli(['projections', 'rebuild', 'tasks']), 0);

      expect(await world.store.sql('SELECT task_id FROM tasks')).toEqual([{ task_id: task.id }]);
      const status = await ended(world.cli(['projections', 'status']), 0);
      expect(status.stdout).toMatch(new RegExp(`^tasks +\\d+ +${head} +0$`, 'm'));
      expect(status.stdout).toMatch(new RegExp(`^timeline +\\d+ +0 +${head}$`, 'm'));
      const list = await ended(world.cli(['tasks']), 0);
      expect(list.stdout).toMatch(new RegExp(`^${task.id} +failed .* Tides$`, 'm'));
    });
  });

  describe('beside a server', () => {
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

    it('never lets --yes overrule a review, and saves nothing that was rejected', async () => {
      const { world } = on;
      const out = join(world.store.dataDir, 'kept.md');
      writeFileSync(out, 'Earlier work');
      world.model.script({ failReview: true });

      const run = world.cli([...TIDES, '--yes', '--json', '--out', out]);
      const { id, approval } = await jsonOf<Task>(run, 2, 'y\ny\n');
      expect(approval?.kind).toBe('review_escalation');
      const rejected = await ended(world.cli(['write', '--resume', id, '--out', out]), 1, 'r\n');

      expect(rejected.stderr).toMatch(/in spite of the review[^]*The task is blocked/);
      expect(articleOf(world, run)).toBeUndefined();
      expect(readFileSync(out, 'utf8')).toBe('Earlier work');
    });

    it('asks about the next draft when someone else answered first', async () => {
      const { world, server } = on;
      const run = world.cli(TIDES);
      await run.printed(QUESTION);
      const { id, approval } = await server.client.getTask(idOf(run));
      const held = holdCalls(world);
      const verdict = { action: 'request_changes', comment: 'Shorten it' } as const;
      await server.client.approve(id, { approvalId: approval?.id ?? '', ...verdict });
      await held;

      run.child.stdin.write('y\n');
      await run.printed(/Someone else answered first[^]*Requested changes: Shorten it/);
      resume(world);
      await run.printed(/answered first[^]*Publish this/);

      expect(articleOf(world, run)).toBeUndefined();
      await ended(run, 0, 'y\n');
      expect(articleOf(world, run)).toBeDefined();
    });

    it('rebuilds projections under the server, and lists what the server lists', async () => {
      const { world, server } = on;
      const before = await server.client.listTasks();

      const rebuilt = await jsonOf<Standing>(world.cli(['projections', 'rebuild', '--json']));

      expect(await server.client.listTasks()).toEqual(before);
      const [status, page] = await Promise.all([
        jsonOf<Standing>(world.cli(['projections', 'status', '--json'])),
        jsonOf<Page<TaskSummary>>(
          world.cli(['tasks', '--json', '--status', 'done', '--limit', '1']),
        ),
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

    it('ends with a plain message when its port is in use', async () => {
      const squatter = createServer().listen(0, '127.0.0.1').unref();
      await once(squatter, 'listening');
      const PORT = String((squatter.address() as AddressInfo).port);
      const { stderr } = await ended(on.world.cli(['serve'], { PORT }), 1);
      squatter.close();
      expect(stderr).toMatch(/Check HOST and PORT.*address already in use/);
      expect(stderr).not.toMatch(STACK_FRAME);
    });
  });
});

describe('the command line, before it does any work', () => {
  let world: World;
  beforeAll(async () => {
    world = await World.create('sqlite');
    const path = (name: string): string => join(world.store.dataDir, name);
    writeFileSync(path('notes.txt'), 'The tide turns twice a day.');
    writeFileSync(path('picture.png'), Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'));
    writeFileSync(path('huge.txt'), '');
    truncateSync(path('huge.txt'), 8_000_001);
  });
  afterAll(() => world.close());

  it.each<[string, RegExp]>([
    ['write Tides -s missing.md', /Cannot use missing\.md.*no such file/],
    ['write Tides -s .', /It is a folder/],
    ['write Tides -s picture.png', /Cannot use picture\.png.*not a text file/],
    ['write Tides -s huge.txt', /limit of 8 MB/],
    ['write Tides -s notes.txt -o ./notes.txt', /one of the sources/],
    ['write Tides -s notes.txt -o nowhere/tides.md', /Cannot save.*nowhere/],
    ['write Tides -s notes.txt -o notes.txt/tides.md', /Cannot save/],
    ['write Tides -s notes.txt -o drafts/', /Cannot save.*It is a folder/],
    ['write -s notes.txt Tides', /Give the brief first/],
    ['write Tides --resume 1', /keeps its brief/],
    ['write Two words', /too many arguments/],
    ['projections rebuild nothing', /no projection named "nothing".*tasks/],
  ])('refuses "%s"', async (line, cause) => {
    const { stdout, stderr } = await ended(world.cli(line.split(' ')), 1);
    expect(stderr).toMatch(cause);
    expect(stderr).not.toMatch(STACK_FRAME);
    expect(stdout).toBe('');
    expect(world.model.received.length).toBe(0);
  });

  it('names every wrong setting at once, and repeats no value', async () => {
    const wrong = {
      PORT: 'eighty',
      ADMIN_TOKEN: 'tiny',
      MYSQL_ADDRESS: 'no such:address',
      LLM_PROVIDER: 'nobody',
      HTTPS_PROXY: 'ftp://127.0.0.1:1',
    };
    const run = world.cli(['serve', '--json'], wrong);
    const { error } = await jsonOf<{ error: { message: string } }>(run, 1);

    expect(run.stderr).toBe(`${error.message}\n`);
    expect(error.message.match(/(?<=^ {2}- )\w+/gm)?.sort()).toEqual(
      [...Object.keys(wrong), 'MYSQL_USERNAME'].sort(),
    );
    for (const value of Object.values(wrong)) expect(error.message).not.toContain(value);
  });
});
