import type { NewSource, NewTask, Task } from '#sdk';
import { articleOf, present, sectionOf } from '../../support/articles.js';
import type { Page } from '../../support/chromium.js';
import { addSource, editFirstSection, forkAtEnd, requestArticle } from './actions.js';
import { fixture, inTurn, type Path, type Site, type Work } from './site.js';
import type { Author } from './texts.js';

const LENGTH = { en: 800, zh: 1300 };
const EDITS = 3;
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
export const current = async (site: Site): Promise<Task[]> =>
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
  (
    name: string,
    act: (page: Page, site: Site, task: Task) => Promise<unknown>,
    tasksOf = articles,
  ) =>
  async (site: Site): Promise<Work> => {
    const task = present((await tasksOf(site))[0], 'task');
    return site.onScreen(`/tasks/${task.id}/${name}`, (page) => act(page, site, task));
  };

export const authorOf = ({ authors }: Site, task: Task): Author =>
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

async function editOnScreen(page: Page, site: Site, task: Task): Promise<Task> {
  await editFirstSection(page, authorOf(site, task).sentence());
  return site.atGate(task);
}

/** Of the usual size at any scale. */
const usual = (site: Site): Promise<Task[]> =>
  inTurn(site.authors, (author) => site.run(requestFor(author, 1)));

const sourceFor = (site: Site, task: Task): NewSource =>
  present(authorOf(site, task).sources(1, 10_000)[0], 'source');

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

function writing(requestsOf: (site: Site) => NewTask[] | Promise<NewTask[]>): Path['via'] {
  const each =
    (work: (site: Site, request: NewTask) => Promise<unknown>) =>
    async (site: Site): Promise<Work> => {
      const requests = await requestsOf(site);
      return () => inTurn(requests, (request) => work(site, request));
    };
  return {
    REST: each((site, request) => site.run(request)),
    MCP: each((site, request) => site.runByMcp(request)),
    CLI: async (site) => writingByCommand(site, await requestsOf(site)),
    async UI(site) {
      const request = present((await requestsOf(site))[0], 'request');
      const files = (request.sources ?? []).map(({ text }) => site.file('source.md', text));
      return site.onScreen('/tasks/new', (page) => requestArticle(page, request, { files }));
    },
  };
}

export const ARTICLE_PATHS: readonly Path[] = [
  { name: 'Write an article', input: ARTICLE, via: writing(requestsFor) },
  { name: 'Check a draft', input: ARTICLE, via: writing(draftRequests) },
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
      UI: onTab('review', editOnScreen, current),
    },
  },
  {
    name: 'Edit again and again',
    input: `${EDITS} edits`,
    via: {
      REST: onEach(async (site, task) => {
        for (let edits = 0; edits < EDITS * site.scale; edits++) task = await edit(site, task);
      }, usual),
      UI: onTab(
        'review',
        async (page, site, task) => {
          for (let edits = 0; edits < EDITS * site.scale; edits++)
            task = await editOnScreen(page, site, task);
        },
        usual,
      ),
    },
  },
  {
    name: 'Add a source',
    input: ARTICLE,
    via: {
      REST: onEach(async (site, task) => {
        await site.atGate(await site.client.addSource(task.id, sourceFor(site, task)));
      }, current),
      UI: onTab(
        'progress',
        async (page, site, task) => {
          await addSource(page, site.file('source.md', sourceFor(site, task).text));
          await site.atGate(task);
        },
        current,
      ),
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
];
