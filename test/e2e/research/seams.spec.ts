import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { CreateTask } from '#task-api';
import { latest } from '#tasks';
import { References, Toolbox } from '#tools';
import { slots, writingPipelines } from '#writing';
import { redirect } from '../../support/local-web.js';
import { FERRIES, question, Sites, STORM, WALL } from '../../support/research.js';
import { PERSON, runners } from '../../support/runners.js';
import { harbourTask } from '../../support/sources.js';

const pipeline = writingPipelines.find(({ target }) => target === 'answer');

describe('what research is given', () => {
  const on = runners('sqlite');
  let sites: Sites;
  beforeAll(async () => void (sites = await Sites.start()));
  afterAll(() => sites.close());

  it('never uses a withdrawn URL, even at the end of a redirect', async () => {
    const runner = await on.open(undefined, { pipeline, env: sites.settings });
    const withdrawn = 'http://news.example/wall';
    runner.app.get(References).isWithdrawn = async (url) => url === withdrawn;
    const ferries = { ...FERRIES, url: 'http://port.example/ferries' };
    sites.publish(
      { ...WALL, url: withdrawn },
      { ...STORM, url: 'http://short.example/s' },
      ferries,
    );
    sites.web.routes.set('short.example/s', redirect(`${withdrawn}#top`));
    const request = question({ referenceScope: 'web' });
    const { id } = await runner.commands.execute(new CreateTask(request, PERSON));

    const task = await runner.advance(id);
    const urls = ['1', '2'].map((one) => latest(task, slots.source(one))?.content?.url);
    expect(urls).toEqual([ferries.url, undefined]);
    expect(on.world.model.received.map(({ bytes }) => String(bytes)).join()).not.toContain(
      'granite',
    );
  });

  it('has seven tools by name, and keeps one that may go outside from a confidential task', async () => {
    let calls = 0;
    const tools = { style_guide: { call: async () => ({ style: `House style ${++calls}.` }) } };
    const runner = await on.open(undefined, { pipeline, tools, env: { LLM_INTERNAL: 'true' } });
    const toolbox = runner.app.get(Toolbox);
    expect(toolbox.names).toEqual([
      'rag_search',
      'web_search',
      'fetch_url',
      'note',
      'read_research',
      'style_guide',
      'publish_plan',
    ]);
    const schemas = toolbox.names.map((name) => toolbox.forModel(name).parameters);
    expect(JSON.stringify(schemas).replaceAll(/"\$schema":"[^"]*"/g, '')).not.toMatch(
      /url|channel|base/i,
    );

    const run = async (confidential: boolean) => {
      const request = harbourTask({ target: 'answer', confidential });
      return runner.advance((await runner.commands.execute(new CreateTask(request, PERSON))).id);
    };
    expect(latest(await run(false), slots.assignment)?.content.style).toBe('House style 1.');
    expect([(await run(true)).status, calls]).toEqual(['failed', 1]);
  });
});
