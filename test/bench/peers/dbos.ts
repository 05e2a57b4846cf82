// Workload W on DBOS and PostgreSQL, with a row for each request.
import assert from 'node:assert/strict';
import { DBOS } from '@dbos-inc/dbos-sdk';
import pg from 'pg';
import { runContender } from '../contender.js';
import {
  brief,
  FAULTED_SECTION,
  passes,
  prompts,
  requestBody,
  searchQuery,
  SECTIONS,
  type Prompt,
  type Services,
  type Step,
} from '../workload.js';

// For each of two pools: DBOS's own and the requests'. On 2 cores, 5, 20 and 40 were no faster.
const POOL_SIZE = 10;
const GATE = 'gate';
const APPROVAL = 'approval';

const CREATE_REQUESTS = `CREATE TABLE requests (
  task integer, step text, body text NOT NULL, PRIMARY KEY (task, step))`;

// A step that is run again after a crash finds its row already there.
const INSERT_REQUEST = 'INSERT INTO requests VALUES ($1, $2, $3) ON CONFLICT DO NOTHING';

function articleWorkflow(pool: pg.Pool, services: Services) {
  // The row is committed inside the call's own step: a step for it would cost a further checkpoint.
  const call = (task: number, step: string, body: string, act: () => Promise<string>) =>
    DBOS.runStep(
      async () => {
        await pool.query({ name: 'request', text: INSERT_REQUEST, values: [task, step, body] });
        return act();
      },
      { name: step },
    );

  return async ({ task }: { task: number; brief: string }): Promise<void> => {
    const ask = (step: Step, prompt: Prompt): Promise<string> =>
      call(task, step, requestBody(prompt), () => services.model(task, step));

    const sources = await call(task, 'search', searchQuery(task), () => services.search(task));
    const research = await ask('research', prompts.research(task, sources));
    const outline = await ask('outline', prompts.outline(task, research));

    // DBOS's advice for parallel steps: start them in a fixed order, and let all of them settle.
    const writing = SECTIONS.map((section) =>
      ask(`section-${section}`, prompts.section(task, section, research, outline)),
    );
    await Promise.allSettled(writing);
    const sections = await Promise.all(writing);

    const review = await ask('review-1', prompts.review(task, 1, sections));
    assert(!passes(review));
    const index = SECTIONS.indexOf(FAULTED_SECTION);
    const faulted = sections[index] ?? '';
    const rewrite = await ask('rewrite', prompts.rewrite(task, research, outline, faulted, review));
    assert(passes(await ask('review-2', prompts.review(task, 2, sections.with(index, rewrite)))));
    await ask('plan', prompts.plan(task, outline));

    await DBOS.setEvent(GATE, 'open');
    assert.equal(await DBOS.recv<string>(APPROVAL), 'approve');
    await DBOS.runStep(() => Promise.resolve(), { name: 'publish' });
  };
}

await runContender({
  async start({ host, port, user, database }, services) {
    const url = `postgresql://${user}@${host}:${port}/${database}`;
    const pool = new pg.Pool({ connectionString: url, max: POOL_SIZE });
    await pool.query(CREATE_REQUESTS);
    const article = DBOS.registerWorkflow(articleWorkflow(pool, services), { name: 'article' });

    DBOS.setConfig({
      name: 'bench',
      systemDatabaseUrl: url,
      systemDatabasePoolSize: POOL_SIZE,
      useListenNotify: true,
      // The least allowed. With the default, news of an open gate waits for up to 10 ms.
      notificationCoalesceMs: 1,
      enableOTLP: false,
      tracingEnabled: false,
      logLevel: 'error',
    });
    await DBOS.launch();

    return {
      async runTask(task) {
        // Started directly, because a DBOS queue is polled. This handle awaits the result in memory.
        const handle = await DBOS.startWorkflow(article)({ task, brief: brief(task) });
        assert.equal(await DBOS.getEvent<string>(handle.workflowID, GATE), 'open');
        await DBOS.send(handle.workflowID, 'approve', APPROVAL);
        await handle.getResult();
      },
      settle: () => Promise.resolve(),
      async stop() {
        await DBOS.shutdown();
        await pool.end();
      },
    };
  },
});
