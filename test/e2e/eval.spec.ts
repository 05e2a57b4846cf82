import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import type { Result, Totals } from '#evaluation';
import { temporaryFolder } from '../support/temporary-folder.js';
import { worlds } from '../support/worlds.js';

interface Report {
  runs: { label: string; results: Result[]; totals: Totals }[];
  difference: Totals | null;
}

describe('imprimatur eval', () => {
  const newWorld = worlds('sqlite');
  const folder = temporaryFolder();

  it("compares two prompts, saves the drafts, and leaves the user's store alone", async () => {
    const world = await newWorld();
    const prompts = join(folder(), 'prompts');
    const out = join(folder(), 'out');
    const temporary = join(folder(), 'tmp');
    mkdirSync(prompts);
    mkdirSync(temporary);
    writeFileSync(join(prompts, 'write.md'), 'You are the writer.\n---\nRAMBLE {evidence}');
    world.model.script(
      { role: 'write', containing: 'RAMBLE', nonsense: true },
      { role: 'research', nonsense: true, times: 1 },
    );
    const before = readdirSync(world.store.dataDir);

    const program = world.cli(
      ['eval', '--only', 'zh-cooker-wechat', '--compare-prompts', prompts, '--out', out, '--json'],
      { TMPDIR: temporary },
    );

    expect(await program.finish()).toBe(0);
    const { runs, difference } = JSON.parse(program.stdout) as Report;
    expect(runs.map(({ results }) => results)).toMatchObject([
      [{ ended: 'publish', refusedReplies: 1, draft: { lengthVerdict: 'met' } }],
      [{ ended: 'unusable_reply', draft: null }],
    ]);
    expect(runs[0]?.totals).toMatchObject({ markersResolved: 1, quotesVerbatim: 1 });
    expect(difference).toMatchObject({ atPublishGate: -1, failed: 1 });
    expect(readFileSync(join(out, 'a/zh-cooker-wechat.draft.md'), 'utf8')).toContain('隔水炖');
    expect(readdirSync(join(out, 'b'))).toEqual(['zh-cooker-wechat.trial.json']);
    expect(readdirSync(world.store.dataDir)).toEqual(before);
    expect(readdirSync(temporary)).toEqual([]);
  });

  it('tabulates two models, and fails if the endpoint fails part of the way', async () => {
    const world = await newWorld();
    world.model.script({ role: 'publish', times: 1 }, { role: 'publish', status: 400 });

    const program = world.cli(['eval', '--only', 'en-lamp-post', '--compare-model', 'rival']);

    expect(await program.finish()).toBe(1);
    expect(program.stdout).toMatch(
      /^en-lamp-post +publish [^]*^B: rival\n.*\nen-lamp-post +model_/m,
    );
    expect(program.stdout).toMatch(/at the publish gate +1 +0 +-1$/m);
    expect(program.stderr).toContain('The endpoint failed during en-lamp-post');
    expect(JSON.parse(String(world.model.received.at(-1)?.bytes))).toMatchObject({
      model: 'rival',
    });
  });

  it('stops after one brief if the endpoint gives no reply', async () => {
    const world = await newWorld();
    world.model.script({ status: 401 });

    const program = world.cli(['eval']);

    expect(await program.finish()).toBe(1);
    expect(program.stderr).toContain('The endpoint has given no reply');
    expect(world.model.received).toHaveLength(1);
  });

  it('scores the checker for each set, alone and with the model', async () => {
    const world = await newWorld();
    const source = 'The Petrel carries 45 cars. Its crossing is shorter than that of the old ship.';
    const rows = [
      { claim: 'The Petrel carries 45 cars.', supported: true, set: 'plain' },
      { claim: 'The Petrel carries 54 cars.', supported: false, set: 'plain' },
      { claim: '这艘渡轮的航程比旧船更短。', supported: true, set: 'translated' },
    ];
    const path = join(folder(), 'claims.jsonl');
    writeFileSync(path, rows.map((row) => JSON.stringify({ ...row, source })).join('\n'));

    const program = world.cli(['eval', '--claims', path, '--use-model', '--json']);

    expect(await program.finish()).toBe(0);
    expect(JSON.parse(program.stdout)).toMatchObject({
      sets: [
        { set: 'plain', claims: 2, balancedAccuracy: 1 },
        { set: 'translated', claims: 1, balancedAccuracy: 0 },
      ],
      changes: expect.arrayContaining([{ kind: 'number', tried: 1, caught: 1 }]),
      withModel: [
        { set: 'plain', asked: 0, balancedAccuracy: 1 },
        { set: 'translated', asked: 1, balancedAccuracy: 1 },
      ],
    });
  });
});
