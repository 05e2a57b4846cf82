import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { describe, expect, it } from '@jest/globals';
import { ended, jsonOf, STACK_FRAME, TIDES } from '../../support/command-line.js';
import { worlds } from '../../support/worlds.js';

describe('the command line, before it does any work', () => {
  const newWorld = worlds('sqlite');

  it('refuses an output that it could not save, before anything is paid for', async () => {
    const world = await newWorld();
    const { stdout, stderr } = await ended(world.cli([...TIDES, '-o', 'nowhere/tides.md']), 1);

    expect(stderr).toMatch(/^Cannot save.*nowhere/m);
    expect(stderr).not.toMatch(STACK_FRAME);
    expect(stdout).toBe('');
    expect(world.model.received).toEqual([]);
  });

  it('gives a usage error as JSON too', async () => {
    const run = (await newWorld()).cli(['write', 'Two', 'words', '--json']);

    expect(await jsonOf(run, 1)).toEqual({
      error: { message: expect.stringMatching(/^too many arguments/) },
    });
    expect(run.stderr).toContain('Add --help');
  });

  it('names every wrong setting at once, and repeats no value', async () => {
    const wrong = {
      PORT: 'eighty',
      ADMIN_TOKEN: 'tiny',
      MYSQL_ADDRESS: 'no such:address',
      LLM_PROVIDER: 'nobody',
      HTTPS_PROXY: 'ftp://127.0.0.1:1',
    };
    const run = (await newWorld()).cli(['serve', '--json'], wrong);
    const { error } = await jsonOf<{ error: { message: string } }>(run, 1);

    expect(run.stderr).toBe(`${error.message}\n`);
    expect(error.message.match(/(?<=^ {2}- )\w+/gm)?.sort()).toEqual(
      [...Object.keys(wrong), 'MYSQL_USERNAME'].sort(),
    );
    for (const value of Object.values(wrong)) expect(error.message).not.toContain(value);
  });

  it('ends with a plain message when its port is in use', async () => {
    const squatter = createServer().listen(0, '127.0.0.1').unref();
    await once(squatter, 'listening');
    const PORT = String((squatter.address() as AddressInfo).port);
    const { stderr } = await ended((await newWorld()).cli(['serve'], { PORT }), 1);
    squatter.close();
    expect(stderr).toMatch(/Check HOST and PORT.*address already in use/);
    expect(stderr).not.toMatch(STACK_FRAME);
  });
});
