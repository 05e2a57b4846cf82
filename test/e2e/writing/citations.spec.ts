import { describe, expect, it } from '@jest/globals';
import type { Task } from '#sdk';
import { articleOf, callsSince, edited, gateOf, openIn } from '../../support/articles.js';
import { present, promptsOf, sectionOf, writes } from '../../support/articles.js';
import { sharedServer } from '../../support/shared-server.js';
import { harbourTask } from '../../support/sources.js';
import type { Rule } from '../../support/stand-in/rules.js';
import { approvalOf, outcomeOf } from '../../support/task-steps.js';

const REPORT = present(harbourTask().sources?.[0], 'source').text;
const COST = 'The rebuilding of the harbour began in 2020 and cost 42 million euros.';
const COST_IN_CHINESE = '港口重建始于2020年，耗资4200万欧元。';
const DENIAL: Rule = {
  role: 'judge',
  content: JSON.stringify({ reason: 'It is silent on that.', supported: false }),
};

describe('citations', () => {
  const scene = sharedServer('sqlite');

  it('are numbered from the stored sources, and keep their spans and labels', async () => {
    const text = `${COST}[E4] Divers laid 9,000 blocks of granite at its foot.[E6]`;
    const invented = `${text} See [7] at https://example.org/invented`;
    scene.world.model.script({ ...writes('Details', invented), times: 1 }, writes('Details', text));
    const task = await scene.server.run();
    const { citations, markdown } = articleOf(task);

    expect(markdown).not.toMatch(/invented|\[7|\[E/);
    expect(citations.map(({ number }) => number)).toEqual([1, 2, 3]);
    for (const { title, url, quote } of citations) {
      expect([title, url]).toEqual(['Harbour report', 'https://example.org/harbour']);
      expect(REPORT).toContain(quote);
    }
    const passage = { sourceId: '1', start: REPORT.indexOf(COST), quote: COST };
    expect(sectionOf(task, 's2').sentences).toMatchObject([
      { citations: [2], label: 'quoted', judgedBy: 'program', passage },
      { citations: [2], label: 'supported', judgedBy: 'program' },
    ]);
    expect(await promptsOf(scene.server, task.id, 'judge')).toEqual([]);
  });

  it('go to the judge only when the program is in doubt', async () => {
    const doubtful = 'The new wall stands taller than the barrier it replaced.';
    const text = `${COST.replace('42', '52')}[2] ${doubtful}[2] ${COST}[2]`;
    scene.world.model.script(DENIAL);
    const task = await edited(scene.server, await scene.server.run(), 's2', () => text);

    expect(await promptsOf(scene.server, task.id, 'judge')).toEqual([
      expect.stringContaining(doubtful),
    ]);
    expect(sectionOf(task, 's2').sentences).toMatchObject([
      { label: 'unsupported', judgedBy: 'program' },
      { label: 'unsupported', judgedBy: 'model' },
      { label: 'quoted', judgedBy: 'program' },
    ]);
    expect(openIn(task).map(({ code }) => code)).toEqual(['number_mismatch', 'not_supported']);
  });

  it('go to the judge when the source is in another language', async () => {
    scene.world.model.script({ role: 'write', content: `${COST_IN_CHINESE}[E4]` });
    const task = await scene.server.run(harbourTask({ target: 'answer', language: 'zh' }));
    expect(gateOf(task)).toBe('publish');
    expect(sectionOf(task, 's1').sentences).toMatchObject([
      { label: 'supported', judgedBy: 'model', passage: { quote: COST } },
    ]);
  });

  describe('with a serious finding', () => {
    const BERTH = 'The council plans a second berth for 2026.';

    /** At the publish gate, with a fact that cites nothing at the end of the first section. */
    async function blocked(): Promise<{ task: Task; findingId: string }> {
      const { server } = scene;
      const flagged = await edited(server, await server.run(), 's1', (text) => `${text} ${BERTH}`);
      expect(openIn(flagged)).toMatchObject([{ code: 'citation_missing', sentence: 4 }]);
      const task = await server.answer(flagged, 'approve');
      expect(gateOf(task)).toBe('publish');
      expect(await outcomeOf(server.client.approve(task.id, approvalOf(task)))).toBe(409);
      return { task, findingId: present(openIn(task)[0], 'finding').id };
    }

    async function published({ id }: Task): Promise<string | undefined> {
      await scene.server.answer(await scene.server.atRest(id), 'approve');
      return scene.world.published()[`${id}.md`];
    }

    it('are approved once it is fixed', async () => {
      const { task } = await blocked();
      await edited(scene.server, task, 's1', (text) => text.replace(BERTH, ''));
      expect(await published(task)).toContain('kilometres away.[1]\n');
    });

    it('are approved once its sentence is given a passage that the source holds', async () => {
      const { task, findingId } = await blocked();
      const cite = (quote: string): Promise<Task> =>
        scene.server.client.citePassage(task.id, { findingId, sourceId: '1', quote });
      expect(await outcomeOf(cite('The council plans three berths.'))).toBe(400);
      await cite(BERTH);
      expect(await published(task)).toContain(`away.[1] ${BERTH}[2]\n`);
    });

    it('stay held when the passage does not support the sentence', async () => {
      const { task, findingId } = await blocked();
      await scene.server.client.citePassage(task.id, { findingId, sourceId: '1', quote: COST });
      const after = await scene.server.atRest(task.id);
      expect(gateOf(after)).toBe('review_escalation');
      expect(sectionOf(after, 's1').sentences[3]?.label).toBe('unsupported');
    });

    it('are approved once it is waived with a reason, which costs no call', async () => {
      const { task, findingId } = await blocked();
      const waive = (reason: string): Promise<Task> =>
        scene.server.client.waiveFindings(task.id, { findingIds: [findingId], reason });
      expect(await outcomeOf(waive(' '))).toBe(400);
      const { findings } = articleOf(await waive('Common knowledge'));
      expect(findings).toMatchObject([{ waiver: { reason: 'Common knowledge' } }]);
      expect(await published(task)).toContain(`${BERTH}\n`);
      expect(await callsSince(scene.server, task)).toEqual({});
    });

    it('are held again when the waived sentence changes, and not when another does', async () => {
      const { server } = scene;
      const { task, findingId } = await blocked();
      await server.client.waiveFindings(task.id, { findingIds: [findingId], reason: 'Known' });
      const moved = await edited(server, task, 's1', (text) => text.replace(/^.*?\[1\] /, ''));
      expect(articleOf(moved).findings).toMatchObject([
        { sentence: 3, waiver: { reason: 'Known' } },
      ]);

      const changed = await edited(server, moved, 's1', (text) => text.replace('2026', '2027'));
      expect(gateOf(changed)).toBe('review_escalation');
      expect(openIn(changed)).toMatchObject([{ code: 'citation_missing', waiver: null }]);
    });
  });

  describe('in any text', () => {
    const claims = [
      { claim: COST, source: REPORT },
      { claim: COST.replace('42', '52'), source: REPORT },
      {
        claim: 'The port handled 1,200,000 tonnes.',
        source: 'The port handled 1.2 million tonnes.',
      },
      { claim: 'Sales fell in May.', source: 'Sales rose in May.' },
      { claim: COST_IN_CHINESE, source: COST },
    ];
    const byProgram = [
      { supported: true, label: 'quoted', passage: { start: REPORT.indexOf(COST) } },
      { supported: false, mismatches: [{ kind: 'number' }] },
      { supported: true },
      { supported: false, mismatches: [{ kind: 'direction' }] },
    ].map((item) => ({ ...item, judgedBy: 'program' }));

    it.each([
      [true, { supported: false, judgedBy: 'model', doubtful: false }, ['judge']],
      [false, { judgedBy: 'program', doubtful: true }, []],
    ])('are checked in the same way, with useModel %s', async (useModel, last, roles) => {
      const { model } = scene.world;
      const earlier = model.received.length;
      model.script(DENIAL);
      const { items } = await scene.server.client.checkCitations({ claims, useModel });
      expect(items).toMatchObject([...byProgram, last]);
      expect(model.received.slice(earlier).map(({ role }) => role)).toEqual(roles);
    });

    it('get no verdict from a judge that fails', async () => {
      scene.world.model.script({ role: 'judge', status: 400 });
      expect(await outcomeOf(scene.server.client.checkCitations({ claims }))).toBe(503);
    });
  });
});
