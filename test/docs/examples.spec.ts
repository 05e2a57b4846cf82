import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { Projections, type Projection } from '#projections';
import { CreateTask } from '#task-api';
import { PERSON, runners, type Runner } from '../support/runners.js';
import { oneDialect } from '../support/stores.js';
import { announcementPipeline } from './examples/announcement-pipeline.js';
import { changelogTool } from './examples/changelog-tool.js';
import { decisionsProjection } from './examples/decisions-projection.js';
import { putChannel } from './examples/put-channel.js';

const CHANGELOG = '## 1.2.1\n\n- Tides load.\n\n## 1.2\n\n- Charts zoom.\n- Maps print.\n';

describe.each(oneDialect)('the examples in docs/extending.md, on %s', (dialect) => {
  const all = runners(dialect);
  let puts: string[][];
  let statuses: number[];
  const webdav = createServer((request, response) => {
    void text(request).then((body) => {
      puts.push([`${request.method} ${request.url}`, body]);
      response.writeHead(statuses.shift() ?? 201).end();
    });
  });
  beforeAll(() => once(webdav.listen(0, '127.0.0.1'), 'listening'));
  beforeEach(() => {
    [puts, statuses] = [[], []];
  });
  afterAll(() => void webdav.close());

  async function announce(release: string): Promise<[Runner, string]> {
    const file = join(all.world.store.dataDir, 'CHANGELOG.md');
    writeFileSync(file, CHANGELOG);
    const channel = putChannel(`http://127.0.0.1:${(webdav.address() as AddressInfo).port}/news`);
    const pipeline = announcementPipeline(changelogTool(file), channel.name);
    const runner = await all.open(channel, { pipeline });
    const request = { brief: 'A new release', target: 'announcement', release };
    return [runner, (await runner.commands.execute(new CreateTask(request, PERSON))).id];
  }

  it('publishes a checked reply once it is approved, and lists the decision', async () => {
    const { model, store } = all.world;
    model.script({ content: 'Wow!', times: 1 }, { content: 'Charts now zoom.' });
    statuses = [503];
    const [runner, id] = await announce('1.2');

    expect((await runner.advance(id)).gate?.kind).toBe('publish');
    const [first, second] = model.received.map(({ bytes }) => bytes.toString());
    expect(first).toContain('Charts zoom.\\nMaps print.');
    expect(first).not.toContain('Tides load.');
    expect(second).toContain('Use no exclamation marks.');
    expect(puts).toEqual([]);

    await runner.answer(id, 'approve');
    expect((await runner.advance(id)).status).toBe('done');
    const put = [`PUT /news/${id}.md`, 'Charts now zoom.'];
    expect(puts).toEqual([put, put]);

    const views = new Projections(runner.database, runner.log, [decisionsProjection as Projection]);
    await views.catchUp().finally(() => views.close());
    expect(await store.sql('SELECT task_id, action, decided_by FROM decisions')).toEqual([
      { task_id: id, action: 'approve', decided_by: PERSON.actor },
    ]);
  });

  it("fails the task with the tool's reason, and asks no model", async () => {
    const [runner, id] = await announce('9');
    expect((await runner.advance(id)).status).toBe('failed');
    const failure = (await runner.events(id)).find(({ type }) => type === 'system/error');
    expect(failure?.data).toMatchObject({
      code: 'tool_failed',
      message: expect.stringContaining('lists nothing under 9'),
    });
    expect(all.world.model.received).toEqual([]);
  });
});
