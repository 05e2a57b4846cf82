import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, type NewTask } from '#sdk';
import { csvOf } from '../../support/sheets.js';
import { createBatch, previewBatch, saveTaskList, startWriting } from './actions.js';
import { ensure, fixture, inTurn, type Path, type Site } from './site.js';

const TASKS = 50;
const ROWS = 10;

/** Fills the store, and gives a word that one brief has. */
const filled = fixture(async ({ client, authors, scale }) => {
  const briefs = Array.from({ length: (TASKS * scale) / 2 }, () =>
    authors.map((one) => one.brief()),
  );
  await inTurn([['A lighthouse'], ...briefs], (some) =>
    Promise.all(some.map((brief) => client.createTask(unstarted(brief)))),
  );
  return 'lighthouse';
});

const unstarted = (brief: string): NewTask => ({
  brief,
  start: false,
  sources: [{ title: 'Note', text: brief }],
});

const withSources = ({ authors, scale }: Site): NewTask[] =>
  authors.map((one) => ({
    brief: one.brief(),
    start: false,
    sources: one.sources(5 * scale, 10_000),
  }));

function sheetFor({ authors, scale }: Site): string {
  const rows = Array.from({ length: (ROWS * scale) / 2 }, () =>
    authors.map((one) => [one.brief(), one.words(4), one.text(1500), 'no']),
  );
  return csvOf([['Brief', 'Source title', 'Source text', 'Confirm outline'], ...rows.flat()]);
}

/** Undefined while the batch runs. On a busy machine its list may lag by more than a read waits. */
async function endedBatch({
  client: { batches },
}: Site): Promise<Record<string, number> | undefined> {
  try {
    const [batch] = (await batches.list({ limit: 1 })).items;
    return batch?.state === 'running' ? undefined : (await batches.get(batch?.id ?? '')).byStatus;
  } catch (error) {
    if (error instanceof ApiError && error.status === 503) return undefined;
    throw error;
  }
}

async function batchAtGates(site: Site): Promise<void> {
  for (; ; await sleep(50)) {
    const counts = await endedBatch(site);
    if (counts)
      return ensure(counts['awaiting_approval'] === ROWS * site.scale, 'every row at its gate');
  }
}

export const TASK_PATHS: readonly Path[] = [
  {
    name: 'Create a task',
    input: '5 sources of 10,000 characters',
    via: {
      REST(site) {
        const requests = withSources(site);
        return () => inTurn(requests, (request) => site.client.createTask(request));
      },
      UI(site) {
        const [{ brief, sources = [] }] = withSources(site) as [NewTask];
        const files = sources.map(({ text }) => site.file('source.md', text));
        return site.onScreen('/tasks/new', (page) => startWriting(page, brief, files));
      },
    },
  },
  {
    name: 'List tasks',
    input: `${TASKS} tasks`,
    via: {
      async REST(site) {
        await filled(site);
        return async () => ensure((await site.client.listTasks()).items.length > 0, 'tasks');
      },
      async MCP(site) {
        await filled(site);
        return () => site.mcp.call('list_tasks', {});
      },
      async CLI(site) {
        await filled(site);
        return () => site.cli('tasks');
      },
      UI: (site) => filled(site).then(() => site.screen('/tasks', 'main li a')),
    },
  },
  {
    name: 'Search tasks',
    input: `${TASKS} tasks`,
    via: {
      async REST(site) {
        const words = [await filled(site), ...site.authors.map(({ topic }) => topic)];
        return () =>
          inTurn(words, async (q) => ensure((await site.client.listTasks({ q })).items[0], q));
      },
      async CLI(site) {
        const rare = await filled(site);
        return async () => ensure((await site.cli('tasks', '-q', rare)).includes(rare), rare);
      },
      UI: async (site) => site.screen(`/tasks?q=${await filled(site)}`, 'main li a'),
    },
  },
  {
    name: 'Save tasks as CSV',
    input: `${TASKS} tasks`,
    via: {
      async REST(site) {
        const rare = await filled(site);
        return async () =>
          ensure((await (await site.client.exportTaskList()).text()).includes(rare), rare);
      },
      CLI: (site) =>
        filled(site).then(() => () => site.cli('tasks', '--csv', site.path('tasks.csv'))),
      UI: (site) => filled(site).then(() => site.onScreen('/tasks', saveTaskList)),
    },
  },
  {
    name: 'Preview a batch',
    input: `${ROWS} rows`,
    via: {
      REST(site) {
        const sheet = new Blob([sheetFor(site)]);
        return () => site.client.batches.preview(sheet);
      },
      CLI(site) {
        const sheet = site.file('briefs.csv', sheetFor(site));
        return () => site.cli('batch', 'preview', sheet);
      },
      UI(site) {
        const sheet = sheetFor(site);
        return site.onScreen('/batches/new', (page) => previewBatch(page, sheet));
      },
    },
  },
  {
    name: 'Run a batch to its gates',
    input: `${ROWS} rows`,
    via: {
      REST(site) {
        const sheet = new Blob([sheetFor(site)]);
        return () => site.client.batches.create(sheet).then(() => batchAtGates(site));
      },
      CLI(site) {
        const sheet = site.file('briefs.csv', sheetFor(site));
        return () => site.cli('batch', 'create', sheet).then(() => batchAtGates(site));
      },
      UI(site) {
        const sheet = sheetFor(site);
        return site.onScreen('/batches/new', (page) =>
          createBatch(page, sheet).then(() => batchAtGates(site)),
        );
      },
    },
  },
];
