import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from '@jest/globals';
import type { Task } from '#sdk';
import { articleOf, ended, idOf, jsonOf, QUESTION, TIDES } from '../../support/command-line.js';
import { answerEverything, holdCalls, sharedServer } from '../../support/shared-server.js';

describe('the questions of the command line', () => {
  const on = sharedServer('sqlite');
  // Having run a task, the server holds the leader lock.
  beforeAll(() => on.server.run());

  it('never lets --yes overrule a review, and saves nothing that was rejected', async () => {
    const { world } = on;
    const out = join(world.store.dataDir, 'kept.md');
    writeFileSync(out, 'Earlier work');
    world.model.script({ failReview: true });

    const run = world.cli([...TIDES, '--yes', '--json', '--out', out]);
    const { id, approval } = await jsonOf<Task>(run, 2, 'y\ny\n');
    expect(approval?.kind).toBe('review_escalation');
    expect((await on.server.client.getTask(id)).article?.findings[0]?.waiver).toBeNull();
    const rejected = await ended(world.cli(['write', '--resume', id, '--out', out]), 1, 'r\n');

    expect(rejected.stderr).toMatch(/Waive these findings[^]*The task is blocked/);
    expect(articleOf(world, run)).toBeUndefined();
    expect(readFileSync(out, 'utf8')).toBe('Earlier work');
  });

  it('shows serious findings, and publishes once they are waived with a reason', async () => {
    const { world, server } = on;
    world.model.script({ failReview: true });
    const { id } = await server.answer(await server.run(), 'approve');

    const run = await ended(world.cli(['write', '--resume', id]), 0, 'y\nThey are broad\ny\n');

    expect(run.stderr).toMatch(/^Serious: .*strays[^]*Waive these[^]*what reason[^]*Publish this/m);
    const { article } = await server.client.getTask(id);
    const waiver = { by: expect.stringMatching(/^cli:/), reason: 'They are broad' };
    expect(article?.findings.map((finding) => finding.waiver)).toEqual([waiver, waiver, waiver]);
    expect(articleOf(world, run)).toBe(article?.markdown);
  });

  it('asks about the next draft when someone else answered first', async () => {
    const { world, server } = on;
    const run = world.cli(TIDES);
    await run.printed(QUESTION);
    const { id, approval } = await server.client.getTask(idOf(run));
    const held = holdCalls(world);
    const verdict = { action: 'request_changes', comment: 'Shorten it' } as const;
    await server.client.approve(id, { approvalId: approval?.id ?? '', ...verdict });
    await held;

    run.child.stdin.write('y\n');
    await run.printed(/Someone else answered first[^]*Requested changes: Shorten it/);
    answerEverything(world);
    await run.printed(/answered first[^]*Publish this/);

    expect(articleOf(world, run)).toBeUndefined();
    await ended(run, 0, 'y\n');
    expect(articleOf(world, run)).toBeDefined();
  });

  it('refuses --repin for a task that has not failed', async () => {
    const { id } = await on.server.run();

    const { stderr } = await ended(on.world.cli(['write', '--resume', id, '--repin']), 1);

    expect(stderr).toBe('--repin is for a failed task, and this one is awaiting_approval.\n');
  });
});
