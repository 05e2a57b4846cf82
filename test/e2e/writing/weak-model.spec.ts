import { describe, expect, it } from '@jest/globals';
import { articleOf, gateOf, openIn, outlineOf, promptsOf } from '../../support/articles.js';
import { sectionOf, writes } from '../../support/articles.js';
import { sharedServer } from '../../support/shared-server.js';
import { harbourTask } from '../../support/sources.js';

const WALL = 'The new wall is 3 metres higher than the old one.[E5]';
const FLAWED = `${WALL} The rebuilding of the harbour began in 2020 and cost 52 million euros.[E4]`;

describe('a weak model', () => {
  const scene = sharedServer('sqlite');

  const asked = async (id: string, role: string): Promise<number> =>
    (await promptsOf(scene.server, id, role)).length;

  it.each([
    [1, 'publish'],
    [2, 'none: failed No usable source'],
  ])('that chooses no card %i times, with no reason, ends at %s', async (times, ending) => {
    scene.world.model.script({ role: 'research', content: '{"chosen": []}', times });
    const task = await scene.server.run();
    expect(gateOf(task)).toContain(ending);
    expect(await asked(task.id, 'research')).toBe(2);
  });

  it('has its unusable titles and made-up key points left out of the outline', async () => {
    const keyPoints = ['The storm of 2018', 'The storm of 1987', 'Most popular resort in Europe'];
    const sections = ['1. The storm.', '2. Works', '3. Ferries'].map((heading, at) => ({
      heading,
      material: [at * 3 + 1],
      keyPoints: at === 0 ? keyPoints : [],
    }));
    const content = JSON.stringify({ titles: ['1', 'Marl in 1850', 'Marl again'], sections });
    scene.world.model.script({ role: 'outline', content });
    expect(outlineOf(await scene.server.run(harbourTask({ confirmOutline: true })))).toMatchObject({
      title: 'Marl again',
      titleCandidates: ['Marl again'],
      sections: [{ heading: 'The storm', keyPoints: ['The storm of 2018'] }, {}, {}],
    });
  });

  it('is asked again when it gives a whole sentence as a heading', async () => {
    const sentence = 'The storm broke the sea wall and then the harbour stayed closed for months';
    const sections = [sentence, 'Works', 'Ferries'].map((heading, at) => ({
      heading,
      material: [at + 1],
    }));
    const content = JSON.stringify({ titles: ['Marl'], sections });
    scene.world.model.script({ role: 'outline', content, times: 1 });
    const { id } = await scene.server.run(harbourTask({ confirmOutline: true }));
    expect((await promptsOf(scene.server, id, 'outline'))[1]).toContain('too long for a heading');
  });

  it('is asked again when it repeats its prompt', async () => {
    const echo = `Points to make:\nNone.\n\nEvidence:\n${WALL}`;
    scene.world.model.script({ ...writes('Details', echo), times: 1 }, writes('Details', WALL));
    expect(sectionOf(await scene.server.run(), 's2').draft).toBe(WALL);
  });

  it('is not given a third length when it took no notice of the second', async () => {
    scene.world.model.script({ role: 'write', content: WALL });
    const { id } = await scene.server.run(harbourTask({ target: 'answer', targetLength: 30 }));
    expect(await asked(id, 'write')).toBe(2);
  });

  it.each([
    ['gives the text back', { content: FLAWED }, 1],
    ['gives nothing usable', { nonsense: true }, 5],
  ])('gets no second round when it %s, and a person gets the draft', async (_, reply, calls) => {
    scene.world.model.script(writes('Details', FLAWED), { role: 'rewrite', ...reply });
    const stuck = await scene.server.run();
    expect(gateOf(stuck)).toBe('review_escalation');
    expect(openIn(stuck)).toMatchObject([{ code: 'number_mismatch' }]);
    expect(await asked(stuck.id, 'rewrite')).toBe(calls);

    scene.world.model.script();
    const task = await scene.server.answer(stuck, 'request_changes', 'Mend Details');
    expect(articleOf(task).markdown).not.toContain('52');
  });

  it("fails the task when it gives nothing usable for a person's instruction", async () => {
    const { id } = await scene.server.run();
    scene.world.model.script({ role: 'rewrite', nonsense: true });
    await scene.server.client.rewriteSection(id, { sectionId: 's2', instruction: 'Shorter' });
    expect((await scene.server.atRest(id)).error?.code).toBe('unusable_reply');
  });

  it('holds the review with complaints that it does not explain, but costs no round', async () => {
    const findings = [{ sentence: 1, code: 'off_topic', problem: '' }];
    const content = JSON.stringify({ facts: 5, structure: 1, style: 1, findings });
    scene.world.model.script({ role: 'review', containing: 'section "Outlook"', content });
    const task = await scene.server.run();
    expect(gateOf(task)).toBe('review_escalation');
    expect(openIn(task).map(({ code }) => code)).toEqual(['off_topic', 'low_style_score']);
    expect(await asked(task.id, 'rewrite')).toBe(0);
  });
});
