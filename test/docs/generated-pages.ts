import { Backlog } from '#engine';
import { startServer, withPlatform } from '#platform';
import { Projections } from '#projections';
import { installationMetrics } from '../../libs/monitoring/src/metrics/installation-metrics.js';
import { ProcessMetrics } from '../../libs/monitoring/src/metrics/process-metrics.js';
import { TestStore } from '../support/stores.js';
import { read } from './pages.js';
import { commandsPage } from './reference/commands.js';
import { errorsPage } from './reference/errors.js';
import { eventsPage } from './reference/events.js';
import { mcpToolsPage } from './reference/mcp-tools.js';
import { metricsPage } from './reference/metrics.js';
import { routesPage, type OpenApi } from './reference/routes.js';
import { settingsPage } from './reference/settings.js';

const TOKEN = 'for-the-reference';

/** Fills each block of code that follows `<!-- from PATH -->` with that file. */
function withExamples(text: string): string {
  return text.replace(
    /^(<!-- from (\S+) -->\n\n```ts\n)[^]*?^```$/gm,
    (_block, opening: string, path: string) => `${opening}${read(path)}\`\`\``,
  );
}

/** The pages that take a running server to write. */
async function servedPages(store: TestStore): Promise<Record<string, string>> {
  const settings = store.settings({ PORT: '0', ADMIN_TOKEN: TOKEN, LOG_LEVEL: 'error' });
  const server = await startServer(settings);
  const get = (path: string): Promise<Response> =>
    fetch(server.url + path, { headers: { authorization: `Bearer ${TOKEN}` } });
  try {
    const installation = await withPlatform(settings, (app) =>
      installationMetrics({ projections: app.get(Projections), backlog: app.get(Backlog) }),
    );
    const { registry } = new ProcessMetrics(() => 0);
    const scrape = await (await get('/metrics')).text();
    return {
      'docs/reference/metrics.md': metricsPage(scrape, installation, registry),
      'docs/reference/routes.md': routesPage(
        (await (await get('/openapi.json')).json()) as OpenApi,
      ),
    };
  } finally {
    await server.close();
  }
}

/** What each page that comes from the code should hold, by its path. */
export async function generatedPages(): Promise<Record<string, string>> {
  const store = new TestStore('sqlite');
  return {
    ...(await servedPages(store).finally(() => store.remove())),
    'docs/reference/settings.md': settingsPage(),
    'docs/reference/commands.md': commandsPage(),
    'docs/reference/events.md': eventsPage(),
    'docs/reference/mcp-tools.md': mcpToolsPage(),
    'docs/reference/errors.md': errorsPage(),
    'docs/extending.md': withExamples(read('docs/extending.md')),
  };
}
