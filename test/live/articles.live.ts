import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { packagePath, parseSettings, readEnvironment } from '#config';
import { isAtRest } from '#tasks';
import { EXTRACTIVE, World, type Server } from '../support/world.js';
import { report } from './report.js';

// Only the way to the model is taken over: the tasks go in a throw-away store, never the user's.
const settings = Object.fromEntries(
  Object.entries(readEnvironment(packagePath('.'), process.env)).flatMap(([name, value]) =>
    value && /^(LLM_|(HTTPS?|NO)_PROXY$|NODE_EXTRA_CA_CERTS$)/i.test(name) ? [[name, value]] : [],
  ),
);
if (!parseSettings(settings).model.endpoint) {
  throw new Error(
    'The live tests need a model. Set LLM_API_BASE (or LLM_PROVIDER) and LLM_MODEL_STRONG, ' +
      'in the environment or in .env.',
  );
}

let world: World;
let server: Server;
beforeAll(async () => {
  world = await World.create('sqlite');
  // Blanks undo the world's own settings, which are for its stand-in.
  server = await world.serve({ ...EXTRACTIVE, LLM_RETRY_DELAY_MS: '', ...settings });
});
afterAll(() => world.close());

const print = (text: string): void => void process.stdout.write(`${text}\n`);

// Short answers come first: a small model on a laptop takes many minutes over each article.
it.each([
  ['answer', 'What do islanders think of tidal power?', ['tidal-survey.txt']],
  ['answer', '青禾图书馆有多少藏书？', ['library-zh.md']],
  ['article', 'Tidal power at Skerrow Sound', ['tidal-power.md', 'tidal-survey.txt']],
  ['article', '写一篇介绍青禾图书馆的文章', ['library-zh.md']],
])('%s task ends at a gate or in a clear failure: %s', async (target, brief, files) => {
  const sources = files.map((title) => ({
    title,
    text: readFileSync(packagePath(`docs/samples/${title}`), 'utf8'),
  }));
  const request = { brief, target, sources, confirmOutline: false };
  const { id } = await server.client.createTask(request);
  print(`\n== ${brief}`);
  for await (const { type, payload } of server.client.followEvents(id)) {
    if (type === 'agent/request') print(`  ${String(payload['purpose'])}`);
    if (type === 'task/status' && isAtRest(String(payload['status']))) break;
  }

  const task = await server.client.getTask(id);
  const calls = await server.calls(id);
  print(report(task, calls));

  expect(task.extractive).toBe(false);
  // An endpoint that never answered says nothing about what a model's answers do.
  expect(task.usage.calls).toBeGreaterThan(0);
  expect(task.error?.code).not.toBe('internal');
  expect(['awaiting_approval', 'failed']).toContain(task.status);
  expect(task.approval ? task.article?.markdown : task.error?.message).toMatch(/\S/);
});
