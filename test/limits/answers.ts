import { gzipSync } from 'node:zlib';
import { redirect } from '../support/local-web.js';
import { toolNamed } from '../support/mcp/odd-server.js';
import { resetModel, type Stage } from '../support/stage.js';
import { lastOf, letters, many, MIB, PARSING_MS, post, type Limit } from './limit.js';

/** Withdrawing a page in favour of another has the server fetch that one at once. */
const fetched = (stage: Stage, path: string): Promise<string> =>
  post(stage, '/urls/withdraw', {
    url: stage.pins.page,
    reason: 'Outdated',
    supersededBy: stage.web.url + path,
  });

const described = (length: number): object[] => [
  toolNamed('look', { description: letters(length) }),
];

const added = (stage: Stage, name: string): Promise<string> =>
  post(stage, '/mcp-servers', { name, connection: { transport: 'http', url: stage.pins.mcp } });

async function synced(stage: Stage, name: string, tools: object[]): Promise<string> {
  stage.mcp.tools = tools;
  await added(stage, name);
  return post(stage, `/mcp-servers/${name}/sync`, {});
}

/** Of what other servers answer. */
export const ANSWER_LIMITS: readonly Limit[] = [
  {
    name: 'a page unpacked',
    sizes: [11, 4000],
    names: /10,?000,?000/,
    send(stage, megabytes) {
      const member = gzipSync(letters(1_000_000));
      stage.web.routes.set('/large', (response) =>
        response
          .writeHead(200, { 'content-encoding': 'gzip' })
          .end(Buffer.concat(many(megabytes, () => member))),
      );
      return fetched(stage, '/large');
    },
  },
  {
    name: 'redirects',
    sizes: [6, 1000],
    names: /5 times/,
    send(stage, count) {
      for (let hop = 0; hop < count; hop++)
        stage.web.routes.set(`/${hop}`, redirect(`/${hop + 1}`));
      return fetched(stage, '/0');
    },
  },
  {
    name: "a model's reply",
    sizes: [4 * MIB + 1, 200 * MIB],
    names: /4 MiB/,
    async send({ server, world }, size) {
      world.model.script({ body: letters(size) });
      return JSON.stringify((await server.run().finally(() => resetModel(world))).error);
    },
  },
  {
    name: "an MCP server's message",
    sizes: [4_200_000, 200_000_000],
    names: /limit of 4000000 bytes/,
    send: (stage, size) => synced(stage, `message${size}`, described(size)),
  },
  {
    name: "an MCP tool's definition",
    sizes: [32_001, 3_900_000],
    names: /32,?000/,
    send: (stage, size) => synced(stage, `tool${size}`, described(size)),
  },
  {
    name: "an MCP server's tools",
    sizes: [1001, 100_000],
    names: /1000 tools/,
    budgetMs: PARSING_MS,
    send: (stage, count) =>
      synced(
        stage,
        `tools${count}`,
        many(count, (at) => toolNamed(`look${at}`)),
      ),
  },
  {
    name: 'MCP servers',
    sizes: [101],
    names: /100 servers/,
    send: (stage, count) => lastOf(count, (at) => added(stage, `server${at}`)),
  },
];
