import { describe, expect, it } from '@jest/globals';
import { sharedServer } from '../../support/shared-server.js';
import type { Rule } from '../../support/stand-in/rules.js';
import { StandIn } from '../../support/stand-in/server.js';
import { dialects } from '../../support/stores.js';

// Each has "canary" at both ends, so that one which was cut short or re-spelled is still found.
const KEY = 'canary-model+key/0123-canary';
const SECRETS = {
  LLM_API_KEY: KEY,
  ADMIN_TOKEN: 'canary-admin-token-canary',
  SECRET_KEY: 'canary-secret-key-canary',
};

const completion = (content: string): string =>
  JSON.stringify({ choices: [{ message: { content }, finish_reason: 'stop' }] });

describe.each(dialects)('promise 8 on %s: no usable credential gets out', (dialect) => {
  const scene = sharedServer(dialect, { ...SECRETS, LLM_MAX_RETRIES: '1' });

  /** Every table, all that the process printed, and all that the API says of a task. */
  async function exposed(id: string): Promise<string> {
    const { server, world } = scene;
    const paths = ['', '/events', '/calls', '/timeline'].map((rest) => `/tasks/${id}${rest}`);
    const reads = [...paths, '/tasks'].map(async (path) => (await server.fetch(path)).text());
    const answers = await Promise.all(reads);
    const tables = await world.store.tables();
    const rows = await Promise.all(tables.map((name) => world.store.sql(`SELECT * FROM ${name}`)));
    return JSON.stringify([answers, rows, server.program.stdout, server.program.stderr]);
  }

  const leaksIn = (text: string): string[] => text.match(/.{0,30}canary.{0,30}/g) ?? [];

  it.each<[string, Rule]>([
    ['a refusal', { status: 401, error: { message: `Incorrect API key: ${KEY}` } }],
    ['an error that is retried', { status: 500, error: { message: encodeURIComponent(KEY) } }],
    ['a long error', { status: 400, error: { message: `${KEY} `.repeat(100) } }],
    ['a page that is no completion', { body: `<p>Bearer ${KEY}</p>` }],
    ['a reply', { content: `Your key is ${KEY}` }],
    // .NET's serialiser spells "+" like this, and Go's does the same to "&".
    ['a reply with JSON escapes', { body: completion(KEY).replace('+', '\\u002B') }],
  ])('when the endpoint echoes the key in %s', async (_, rule) => {
    const { server, world } = scene;
    world.model.script(rule);

    const { id, status } = await server.run();

    expect(status).toBe('failed');
    expect(world.model.received.at(-1)?.headers.authorization).toBe(`Bearer ${KEY}`);
    expect(leaksIn(await exposed(id))).toEqual([]);
    expect(JSON.stringify(await server.events(id))).toContain('[redacted]');
  });

  it('when a task is published, or a request is refused', async () => {
    const { server, world } = scene;
    const { id } = await server.answer(await server.run(), 'approve');
    const refusals = await Promise.all([
      server.fetch(`/${SECRETS.ADMIN_TOKEN}`),
      server.fetch('/tasks', { headers: { authorization: `Bearer ${SECRETS.SECRET_KEY}` } }),
    ]);

    expect(refusals.map(({ status }) => status)).toEqual([404, 401]);
    const said = await Promise.all(refusals.map((response) => response.text()));
    expect(leaksIn(JSON.stringify([said, world.published()]) + (await exposed(id)))).toEqual([]);
  });

  it('when a task is pinned to an earlier endpoint', async () => {
    const { model: former } = scene.world;
    const task = await scene.server.run();
    const earlier = former.received.length;
    const present = await StandIn.start();
    const sentKeys = (model: StandIn, from: number): Set<unknown> =>
      new Set(model.received.slice(from).map(({ headers }) => headers.authorization));
    try {
      const server = await scene.restart({ ...present.settings, LLM_API_KEY: 'the-new-key' });

      await server.answer(task, 'request_changes', 'Be brief.');
      await server.run();

      expect(sentKeys(former, earlier)).toEqual(new Set([undefined]));
      expect(sentKeys(present, 0)).toEqual(new Set(['Bearer the-new-key']));
    } finally {
      await present.close();
    }
  });
});
