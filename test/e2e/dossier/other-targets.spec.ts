import { describe, expect, it } from '@jest/globals';
import { Dossiers } from '#dossier';
import { newOrigin } from '#event-log';
import { Approve } from '#task-api';
import { foldTask, holdDeliveries } from '#tasks';
import { jsonIn, textIn, unzipped } from '../../support/dossiers.js';
import { runners } from '../../support/runners.js';

describe('the dossier of a target that has no article', () => {
  const rig = runners('sqlite');

  it('shows what was published, and who approved it', async () => {
    const runner = await rig.open();
    rig.world.model.script({ content: 'high water' });
    const id = await runner.create();
    await runner.advance(id);
    await runner.answer(id, 'approve');
    await runner.advance(id);
    const { archive } = await runner.app.get(Dossiers).of(id, { timeZone: 'UTC' });
    const files = await unzipped(archive);
    expect(jsonIn(files, 'receipts.json')).toMatchObject([
      { title: 'Two halves', approvers: [{ by: 'mei' }] },
    ]);
    expect(textIn(files, 'report.html')).toContain(rig.world.published()[`${id}.md`]);
  });

  it("tells a person's word from a channel's receipt, and shows a hold", async () => {
    const runner = await rig.open();
    const id = await runner.create();
    await runner.advance(id);
    await runner.answer(id, 'approve');
    const hold = { type: 'audit/hold_placed', data: { holdId: 'h1', reason: 'Case 7' } };
    await runner.log.appendUnderLock(
      id,
      (events) => [...holdDeliveries(foldTask(events), 'doubt', 'It was restored.'), hold],
      newOrigin('system'),
    );
    const report = async (): Promise<string> => {
      const { archive } = await runner.app.get(Dossiers).of(id, { timeZone: 'UTC' });
      return textIn(await unzipped(archive), 'report.html');
    };
    expect(await report()).toMatch(/may be public.*Legal hold placed.*reason: Case 7/s);

    const verdict = { approvalId: 'doubt', action: 'approve', location: 'On the site' } as const;
    await runner.commands.execute(new Approve(id, verdict, { actor: 'li', roles: ['approver'] }));
    expect(await report()).toMatch(/On the site.*On the word of.{0,40}>li<.*Approved by.*?>mei</s);
    expect(await report()).not.toContain('may be public');
  });
});
