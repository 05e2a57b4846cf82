import type { NewTask, Task } from '#sdk';
import { articleOf, present, sectionOf } from '../../support/articles.js';
import type { Page } from '../../support/chromium.js';
import { editFirstSection, forkAtEnd, importExport, saveExport } from './actions.js';
import { ensure, fixture, inTurn, type Path, type Site, type Work } from './site.js';
import type { Author } from './texts.js';

const LENGTH = { en: 800, zh: 1300 };
const EDITS = 3;
const MENU = { markdown: /^Markdown/, html: /^Web page/, docx: /^Word/ };
export const ARTICLE = `${LENGTH.en} words from 5 sources`;

const requestFor = (author: Author, scale: number): NewTask => ({
  brief: author.brief(),
  sources: author.sources(5 * scale, 10_000),
  targetLength: Math.min(LENGTH[author.language] * scale, 20_000),
  confirmOutline: false,
});

const requestsFor = ({ authors, scale }: Site): NewTask[] =>
  authors.map((one) => requestFor(one, scale));

const write = (site: Site): Promise<Task[]> => inTurn(requestsFor(site), (one) => site.run(one));

/** One in each language, at its last gate. No path changes them. */
export const articles = fixture(write);

const forks = async (site: Site): Promise<Task[]> =>
  inTurn(await articles(site), async ({ id }) => site.atGate(await site.client.forkTask(id)));

/** Copies for the paths that change an article, as they are now. */
const copies = fixture(forks);
const current = async (site: Site): Promise<Task[]> =>
  inTurn(await copies(site), ({ id }) => site.client.getTask(id));

/** A path that does the same to the article in each language. */
export const onEach =
  (work: (site: Site, task: Task) => Promise<unknown>, tasksOf = articles) =>
  async (site: Site): Promise<Work> => {
    const tasks = await tasksOf(site);
    return () => inTurn(tasks, (task) => work(site, task));
  };

/** A tab of the English article. */
export const tab =
  (name: string, ready: string) =>
  async (site: Site): Promise<Work> =>
    site.screen(`/tasks/${(await articles(site))[0]?.id}/${name}`, ready);

/** Doing something on a tab of the English article. */
export const onTab =
  (name: string, act: (page: Page, site: Site, task: Task) => Promise<void>, tasksOf = articles) =>
  async (site: Site): Promise<Work> => {
    const task = present((await tasksOf(site))[0], 'task');
    return site.onScreen(`/tasks/${task.id}/${name}`, (page) => act(page, site, task));
  };

const authorOf = ({ authors }: Site, task: Task): Author =>
  present(
    authors.find(({ topic }) => task.brief.startsWith(topic)),
    'author',
  );

async function edit(site: Site, task: Task): Promise<Task> {
  const { draft, revision } = sectionOf(task, 's1');
  const markdown = `${authorOf(site, task).sentence()} ${draft}`;
  return site.atGate(
    await site.client.editSection(task.id, { sectionId: 's1', revision, markdown }),
  );
}

const exported = async (
  { client }: Site,
  { id }: Task,
  format: 'markdown' | 'html' | 'docx' | 'json',
): Promise<Blob> => (await client.exports.download(id, { format })).blob();

/** Exports of the copies, with a sentence added to each section. */
async function editedExports(site: Site): Promise<{ task: Task; text: string }[]> {
  return inTurn(await current(site), async (task) => {
    const text = await (await exported(site, task, 'markdown')).text();
    const sentence = (heading: string): string => `${heading}${authorOf(site, task).sentence()} `;
    return { task, text: text.replace(/^## .*\n\n/gm, sentence) };
  });
}

const draftFrom = (task: Task): string =>
  articleOf(task)
    .sections.map(({ heading, markdown }) => `## ${heading}\n\n${markdown.replace(/\[\d+\]/g, '')}`)
    .join('\n\n');

const draftRequests = async (site: Site): Promise<NewTask[]> =>
  inTurn(await articles(site), async (task) => ({
    brief: task.brief,
    draft: draftFrom(task),
    sources: await inTurn(task.sources, async ({ id, title }) => ({
      title,
      text: (await site.client.getSource(task.id, id)).text,
    })),
  }));

function writingByCommand(site: Site, requests: readonly NewTask[]): Work {
  const commands = requests.map(({ brief, sources = [], targetLength, draft }) => [
    brief,
    draft === undefined ? `--length=${targetLength}` : `--draft=${site.file('draft.md', draft)}`,
    '--source',
    ...sources.map(({ text }) => site.file('source.md', text)),
  ]);
  return () => inTurn(commands, (args) => site.write(...args));
}

export const ARTICLE_PATHS: readonly Path[] = [
  {
    name: 'Write an article',
    input: ARTICLE,
    via: {
      REST(site) {
        const requests = requestsFor(site);
        return () => inTurn(requests, (request) => site.run(request));
      },
      MCP(site) {
        const requests = requestsFor(site);
        return () =>
          inTurn(requests, async (request) => {
            const { taskId } = await site.mcp.call('create_task', request);
            const { status } = await site.mcp.call<Task>('follow_task', { taskId });
            ensure(status === 'awaiting_approval', 'a gate');
          });
      },
      CLI: (site) => writingByCommand(site, requestsFor(site)),
    },
  },
  {
    name: 'Check a draft',
    input: ARTICLE,
    via: {
      async REST(site) {
        const requests = await draftRequests(site);
        return () => inTurn(requests, (request) => site.run(request));
      },
      CLI: async (site) => writingByCommand(site, await draftRequests(site)),
    },
  },
  {
    name: 'Read an article',
    input: ARTICLE,
    via: {
      REST: onEach(({ client }, { id }) => client.getTask(id)),
      MCP: onEach(({ mcp }, { id }) => mcp.call('get_article', { taskId: id })),
      UI: tab('review', '[data-place]'),
    },
  },
  {
    name: 'Edit a section',
    input: ARTICLE,
    via: {
      REST: onEach(edit, current),
      UI: onTab(
        'review',
        async (page, site, task) => {
          await editFirstSection(page, authorOf(site, task).sentence());
          await site.atGate(task);
        },
        current,
      ),
    },
  },
  {
    name: 'Edit again and again',
    input: `${EDITS} edits`,
    via: {
      REST: onEach(
        async (site, task) => {
          for (let edits = 0; edits < EDITS * site.scale; edits++) task = await edit(site, task);
        },
        (site) => inTurn(site.authors, (author) => site.run(requestFor(author, 1))),
      ),
    },
  },
  {
    name: 'Add a source',
    input: ARTICLE,
    via: {
      REST: onEach(async (site, task) => {
        const source = present(authorOf(site, task).sources(1, 10_000)[0], 'source');
        await site.atGate(await site.client.addSource(task.id, source));
      }, current),
    },
  },
  {
    name: 'Fork',
    input: ARTICLE,
    via: {
      REST: (site) => articles(site).then(() => () => forks(site)),
      CLI: onEach((site, { id }) => site.cli('fork', id, '--no-start')),
      UI: onTab('history', forkAtEnd),
    },
  },
  ...(['markdown', 'html', 'docx'] as const).map((format) => ({
    name: `Export as ${format}`,
    input: ARTICLE,
    via: {
      REST: onEach((site, task) => exported(site, task, format)),
      CLI: onEach((site, { id }) =>
        site.cli('export', id, '-f', format, '--out', site.path('out')),
      ),
      UI: onTab('review', (page) => saveExport(page, MENU[format])),
    },
  })),
  {
    name: 'Compare a DOCX',
    input: ARTICLE,
    via: {
      async REST(site) {
        const files = await inTurn(await articles(site), async (task) => ({
          id: task.id,
          file: await exported(site, task, 'docx'),
        }));
        return () => inTurn(files, ({ id, file }) => site.client.exports.importFile(id, file));
      },
    },
  },
  {
    name: 'Import an edited export',
    input: ARTICLE,
    via: {
      async REST(site) {
        const files = await editedExports(site);
        return () =>
          inTurn(files, async ({ task, text }) => {
            await site.client.exports.importFile(task.id, new Blob([text]), { save: true });
            await site.atGate(task);
          });
      },
      async CLI(site) {
        const files = await editedExports(site);
        return () =>
          inTurn(files, async ({ task, text }) => {
            await site.cli('import', task.id, site.file('article.md', text), '--save');
            await site.atGate(task);
          });
      },
      async UI(site) {
        const { task, text } = present((await editedExports(site))[0], 'export');
        const file = site.file('article.md', text);
        return site.onScreen(`/tasks/${task.id}/review`, async (page) => {
          await importExport(page, file);
          await site.atGate(task);
        });
      },
    },
  },
];
