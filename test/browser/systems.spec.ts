import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { put } from '../support/blueprints/designs.js';
import { patchTo, scriptFor, triageTo } from '../support/blueprints/script.js';
import { GREENHOUSE } from '../support/blueprints/systems.js';
import { describeInBrowser, press, seriousFindings, sharedBrowser } from '../support/browser.js';
import { shows, submit } from '../support/browser.js';
import { sharedServer } from '../support/shared-server.js';

const MARKUP = '<img src=x onerror=alert(1)>';

describeInBrowser('systems', () => {
  const on = sharedServer('sqlite');
  const open = sharedBrowser();

  it('takes a sentence through a repair, an edit and a change in words to a package', async () => {
    const { model } = on.world;
    model.script(
      ...scriptFor(GREENHOUSE, {
        'entity:tank': [put('/fields/0/label', MARKUP)],
        'action:water': [put('/effects/0/field', 'tank.level')],
      }),
    );
    const page = await open(on.server, '/systems/new');
    const [dialog, decision] = [page.getByRole('dialog'), page.getByLabel('Decision')];
    const follow = (name: string) => page.getByRole('link', { name, exact: true }).click();
    await page.getByLabel('What system do you want?').fill(GREENHOUSE.brief);
    await press(page, 'Start designing');

    await shows(page.getByLabel('Findings', { exact: true }), '"tank.level" is unknown');
    await shows(decision, 'Repairs need a person');
    expect(await seriousFindings(page)).toEqual([]);
    model.script(
      patchTo('action:water', put('/effects/0/field', 'tank.litres')),
      ...scriptFor(GREENHOUSE),
    );
    await press(decision, 'Try more repairs');
    await submit(page, 'Try again');
    await shows(decision, 'Version 1 has passed every check');
    await shows(page, 'Dry run');

    await follow('Diagrams');
    await shows(page.getByLabel('Diagram of entities'), MARKUP);
    await shows(page.getByLabel('Diagram of states: Bed'), 'Harvested');
    expect(await page.locator('main img').count()).toBe(0);

    await follow('Tank');
    await press(page, 'Edit');
    await dialog.getByLabel('Field 1').getByLabel('Id').fill('tag');
    await press(dialog, 'Preview');
    await shows(dialog.getByLabel('What would be redone'), 'pages:tank');
    expect(await seriousFindings(page)).toEqual([]);
    model.script(
      patchTo('action:install_tank', put('/inputs/0/field', 'tag')),
      patchTo('pages:tank', put('/list/fields/0', 'tag'), put('/detail/fields/0', 'tag')),
    );
    await submit(page, 'Apply');
    await press(decision, 'Show what changed');
    await shows(page.getByLabel('Comparison').locator('ins'), '/fields/tag');

    model.script(triageTo('entity:tank'), patchTo('entity:tank', put('/fields/1/max', 9000)));
    await press(decision, 'Ask for a change');
    await dialog.getByLabel('What should change?').fill('Tanks hold 9000 litres');
    await submit(page, 'Draft the change');
    const proposal = page.getByLabel('Proposed change');
    await shows(proposal.locator('ins'), '/fields/litres/max 9000');
    expect(await decision.getByRole('button', { name: 'Approve' }).isDisabled()).toBe(true);
    await press(proposal, 'Apply');
    await press(decision, 'Show what changed');
    await press(decision, 'Approve');
    await shows(dialog, 'exactly version 3');
    await submit(page, 'Approve');
    await shows(page, 'Published');

    await press(page.locator('main header'), 'Export');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('menuitem', { name: 'JSON, the whole package' }).click(),
    ]);
    expect(on.world.published()).toEqual({
      [download.suggestedFilename()]: readFileSync(await download.path(), 'utf8'),
    });

    await follow('Systems');
    await shows(page.getByRole('list', { name: 'Systems' }), 'Growing');
    await follow('Tasks');
    await page
      .getByRole('button', { name: /sample/i })
      .first()
      .waitFor();
  });
});
