import { setTimeout as sleep } from 'node:timers/promises';
import { everyItem } from '#sdk';
import { ended } from '../../support/command-line.js';
import { downloaded } from '../../support/dossiers.js';
import { World } from '../../support/world.js';
import { saveDossier, startRebuild, verifyLog } from './actions.js';
import { ARTICLE, articles, onEach, onTab, tab } from './article-paths.js';
import { ensure, fixture, inTurn, type Path, type Site, type Work } from './site.js';

const LOG = 'All that the paths above logged';

const onLog =
  (work: (site: Site) => Promise<unknown>) =>
  async (site: Site): Promise<Work> => {
    await articles(site);
    return () => work(site);
  };

async function exportLog(site: Site): Promise<string> {
  const file = site.path('log.jsonl');
  await site.cli('log', 'export', file);
  return file;
}

const backup = fixture((site) => articles(site).then(() => exportLog(site)));

async function importLog({ world }: Site, file: string): Promise<void> {
  const empty = await World.create(world.store.dialect);
  try {
    await ended(empty.cli(['log', 'import', file, '--reseal']), 0);
  } finally {
    await empty.close();
  }
}

async function rebuildAll(
  { client: { projections } }: Site,
  start = (name: string): Promise<unknown> => projections.rebuild(name),
): Promise<void> {
  const { items } = await projections.list();
  await inTurn(items, ({ name }) => start(name));
  for (; ; await sleep(20)) {
    const builds = (await projections.list()).items.flatMap((one) => one.builds);
    ensure(
      builds.every(({ error }) => !error),
      'no rebuild to fail',
    );
    if (builds.every(({ kind }) => kind !== 'rebuild')) return;
  }
}

export const AUDIT_PATHS: readonly Path[] = [
  {
    name: 'Read the timeline',
    input: ARTICLE,
    via: {
      REST: onEach(({ client }, { id }) =>
        everyItem((cursor) => client.getTimeline(id, { cursor })),
      ),
      MCP: onEach(({ mcp }, { id }) => mcp.call('get_history', { taskId: id })),
      UI: tab('progress', 'article h3'),
    },
  },
  {
    name: 'Read every event and call',
    input: ARTICLE,
    via: {
      REST: onEach(({ server }, { id }) => server.events(id).then(() => server.calls(id))),
      UI: tab('history?at=20', '[role=option] time'),
    },
  },
  {
    name: 'Replay',
    input: ARTICLE,
    via: {
      REST: onEach(({ client }, { id, version }) =>
        client.getReplay(id, { at: String(version - 1) }),
      ),
      MCP: onEach(({ mcp }, { id, version }) =>
        mcp.call('get_article', { taskId: id, at: version - 1 }),
      ),
      CLI: onEach((site, { id, version }) => site.cli('replay', id, '--at', String(version - 1))),
      UI: tab('history', 'article h3'),
    },
  },
  {
    name: 'Read moments, spans and a diff',
    input: ARTICLE,
    via: {
      REST: onEach(async ({ client }, { id }) => {
        await client.history.getMoments(id);
        await client.history.getSpans(id);
        await client.getDiff(id);
      }),
      UI: tab('history?view=waterfall', '[data-kind=model]'),
    },
  },
  {
    name: 'Save a dossier',
    input: ARTICLE,
    via: {
      REST: onEach(({ server }, { id }) => downloaded(server, `/tasks/${id}/dossier`)),
      CLI: onEach((site, { id }) => site.cli('dossier', id, '--out', site.path('dossier.zip'))),
      UI: onTab('history', saveDossier),
    },
  },
  {
    name: 'Verify a dossier',
    input: ARTICLE,
    via: {
      async CLI(site) {
        const files = await inTurn(await articles(site), async ({ id }) =>
          site.file('dossier.zip', await downloaded(site.server, `/tasks/${id}/dossier`)),
        );
        return () => inTurn(files, (file) => site.cli('verify', file));
      },
    },
  },
  {
    name: 'Verify the log',
    input: LOG,
    via: {
      REST: onLog(async ({ client }) => ensure((await client.audit.verifyLog()).ok, 'a sound log')),
      CLI: onLog((site) => site.cli('log', 'verify')),
      UI: (site) => articles(site).then(() => site.onScreen('/operations', verifyLog)),
    },
  },
  {
    name: 'Rebuild every projection',
    input: LOG,
    via: {
      REST: onLog(rebuildAll),
      CLI: onLog((site) => site.cli('projections', 'rebuild')),
      UI: (site) =>
        articles(site).then(() =>
          site.onScreen('/operations', (page) =>
            rebuildAll(site, (name) => startRebuild(page, name)),
          ),
        ),
    },
  },
  { name: 'Export the log', input: LOG, via: { CLI: onLog(exportLog) } },
  {
    name: 'Import the log',
    input: LOG,
    via: { CLI: (site) => backup(site).then((file) => () => importLog(site, file)) },
  },
];
