import type { Dialect } from '#database';
import { scriptFor } from './blueprints/script.js';
import { GREENHOUSE } from './blueprints/systems.js';
import { Newsroom } from './channels/newsroom.js';
import { html, json, LocalWeb } from './local-web.js';
import { OddServer } from './mcp/odd-server.js';
import { NoticeServices } from './notice-services.js';
import { RefusingProxy } from './refusing-proxy.js';
import { World, type Server } from './world.js';

export interface Stage {
  readonly world: World;
  readonly server: Server;
  readonly web: LocalWeb;
  readonly mcp: OddServer;
  readonly proxy: RefusingProxy;
  /** What replaces every generated value that the server could dial or run. */
  readonly pins: { readonly page: string; readonly mcp: string };
  /** Gives articles their channels and their rule, which an imported catalogue can take away. */
  arrange(): Promise<void>;
  close(): Promise<void>;
}

/** Gives the model back its usual answers. */
export const resetModel = ({ model }: World): void => model.script(...scriptFor(GREENHOUSE));

/** A server with every feature on. It may start no program, and reaches only these stand-ins. */
export async function openStage(
  dialect: Dialect,
  env: Record<string, string> = {},
): Promise<Stage> {
  const [world, room, web, mcp, proxy] = await Promise.all([
    World.create(dialect),
    Newsroom.open(false),
    LocalWeb.start(),
    OddServer.start(),
    RefusingProxy.start(),
  ]);
  const notices = new NoticeServices();
  await notices.start();
  const page = `${web.url}/harbour`;
  const text = 'The new wall of Marl harbour is 3 metres higher than the old one.';
  web.routes.set('/harbour', html('Marl harbour', [text]));
  web.routes.set('/search', json({ results: [{ url: page, title: 'Marl', content: text }] }));
  resetModel(world);

  const services = {
    ...world.model.settings,
    ...room.settings,
    ...notices.settings('webhook'),
    WEB_SEARCH_API_BASE: web.url,
  };
  const urls = Object.values(services).filter((value) => value.startsWith('http://'));
  const server = await world.serve({
    ...services,
    ...proxy.settings(mcp.url, ...urls),
    WEB_SEARCH_PROVIDER: 'tavily',
    FETCH_ALLOW_HOSTS: new URL(page).host,
    MCP_ENABLED: 'true',
    MCP_ALLOW_HOSTS: new URL(mcp.url).host,
    LLM_INTERNAL: 'true',
    LOG_LEVEL: 'warn',
    LOG_FORMAT: 'json',
    ...env,
  });
  async function arrange(): Promise<void> {
    await room.allowIn(server);
    const rule = { approvers: null, needed: 1, authorMay: true, submit: false };
    await server.post('/approval-rules/article', { rule });
  }
  await arrange();
  return {
    world,
    server,
    web,
    mcp,
    proxy,
    pins: { page, mcp: mcp.url },
    arrange,
    async close() {
      await world.close();
      await Promise.all([room, web, mcp, notices, proxy].map((one) => one.close()));
    },
  };
}
