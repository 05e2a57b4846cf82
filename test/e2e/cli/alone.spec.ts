import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import type { Task } from '#sdk';
import {
  articleOf,
  ended,
  idOf,
  jsonOf,
  LIBRARY,
  QUESTION,
  sample,
  TIDES,
} from '../../support/command-line.js';
import { holdCalls } from '../../support/shared-server.js';
import { oneDialect } from '../../support/stores.js';
import { EXTRACTIVE } from '../../support/world.js';
import { worlds } from '../../support/worlds.js';

describe.each(oneDialect)('the command line with no server, on %s', (dialect) => {
  const newWorld = worlds(dialect);

  it('writes English and Chinese at once on a new store, with the extractive writer', async () => {
    const world = await newWorld();
    const english = world.cli([...TIDES, sample('tidal-survey.txt'), '--yes'], EXTRACTIVE);
    const chinese = world.cli([...LIBRARY, '--yes'], EXTRACTIVE);

    for (const run of await Promise.all([ended(english, 0), ended(chinese, 0)])) {
      expect(run.stderr).toContain('extractive writer');
      expect(run.stderr).not.toMatch(QUESTION);
      expect(articleOf(world, run)).toBe(run.stdout);
    }
    expect(english.stdout).toMatch(/18 megawatts[^]*1\. Tidal power at Skerrow Sound/);
    expect(english.stdout).not.toMatch(/\p{Script=Han}/u);
    expect(chinese.stdout).toMatch(/旧粮仓[^]*1\. 青禾图书馆/);
    expect(world.model.received).toEqual([]);
  });
});

describe('the command line with no server', () => {
  const newWorld = worlds('sqlite');

  it('shows progress, the outline and the draft, and publishes only once it is told to', async () => {
    const world = await newWorld();
    const run = world.cli([...TIDES, '--out', 'tides.md', '--confirm-outline']);
    await run.printed(/^1\. Background[^]*Write to this outline\?/m);
    run.child.stdin.write('c\nOpen with the cost\n');
    await run.printed(/Write to this outline[^]*^outline[^]*Write to this outline/m);
    expect(world.model.received.map(({ role }) => role)).not.toContain('write');
    expect(String(world.model.received.at(-1)?.bytes)).toContain('Open with the cost');

    run.child.stdin.write('y\n');
    await run.printed(QUESTION);
    expect(run.stderr).toMatch(/^research[^]*^outline[^]*^write[^]*^review/m);
    expect(world.published()).toEqual({});

    await ended(run, 0, 'perhaps\nyes\n');

    expect(run.stdout).toMatch(/^# /);
    expect(world.published()).toEqual({ [`${idOf(run)}.md`]: run.stdout });
    expect(readFileSync(join(world.store.dataDir, 'tides.md'), 'utf8')).toBe(run.stdout);
  });

  it('resumes after a failure, and after a question that was left unanswered', async () => {
    const world = await newWorld();
    world.model.script({ role: 'review', status: 402 });
    const failed = await ended(world.cli(TIDES), 1);
    const again = ['write', '--resume', idOf(failed)];
    expect(failed.stderr).toContain('no balance');
    expect(failed.stderr).toContain(again.join(' '));
    expect(failed.stdout).toBe('');

    world.model.script();
    const waiting = await ended(world.cli([...again, '--repin'], { LLM_MODEL_STRONG: 'newer' }), 2);
    expect(waiting.stderr).toContain('waits for a decision');
    expect(world.published()).toEqual({});
    expect(world.model.received.some(({ bytes }) => bytes.includes('"model":"newer"'))).toBe(true);

    const paid = world.model.received.length;
    const task = await jsonOf<Task>(world.cli([...again, '--json']), 0, 'y\n');
    expect(task).toMatchObject({ status: 'done', article: { markdown: waiting.stdout } });
    expect(articleOf(world, failed)).toBe(waiting.stdout);
    expect(world.model.received).toHaveLength(paid);
  });

  it('says that it waits for another, and goes on when that one ends', async () => {
    const world = await newWorld();
    const held = holdCalls(world);
    const first = world.cli(TIDES);
    await held;
    const second = world.cli(['write', 'Tides', '--json']);
    await second.printed(/Waiting for another process/);

    await first.kill();

    const task = await jsonOf<Task>(second, 1);
    expect(task).toMatchObject({ status: 'failed', error: { code: 'no_usable_source' } });
    expect(first.stderr).not.toContain('Waiting for another');
  });
});
