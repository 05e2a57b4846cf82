import type { Task } from '#sdk';
import { present } from '../../support/articles.js';
import { shows } from '../../support/gestures.js';
import { compareExport, importExport, saveExport } from './actions.js';
import { ARTICLE, articles, authorOf, current, onEach, onTab } from './article-paths.js';
import { inTurn, type Path, type Site } from './site.js';

const MENU = { markdown: /^Markdown/, html: /^Web page/, docx: /^Word/ };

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

const wordFiles = async (site: Site): Promise<{ id: string; file: Blob; path: string }[]> =>
  inTurn(await articles(site), async (task) => {
    const file = await exported(site, task, 'docx');
    return {
      id: task.id,
      file,
      path: site.file('article.docx', Buffer.from(await file.arrayBuffer())),
    };
  });

export const EXCHANGE_PATHS: readonly Path[] = [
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
        const files = await wordFiles(site);
        return () => inTurn(files, ({ id, file }) => site.client.exports.importFile(id, file));
      },
      async CLI(site) {
        const files = await wordFiles(site);
        return () => inTurn(files, ({ id, path }) => site.cli('import', id, path));
      },
      async UI(site) {
        const { id, path } = present((await wordFiles(site))[0], 'export');
        return site.onScreen(`/tasks/${id}/review`, async (page) => {
          await compareExport(page, path);
          await shows(page, 'The file changes nothing.');
        });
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
