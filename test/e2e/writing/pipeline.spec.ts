import { describe, expect, it } from '@jest/globals';
import {
  articleOf,
  callsSince,
  edited,
  gateOf,
  openIn,
  outlineOf,
} from '../../support/articles.js';
import { present, promptsOf, revisionsIn, sectionOf, writes } from '../../support/articles.js';
import { sharedServer } from '../../support/shared-server.js';
import { harbourTask, teaTask } from '../../support/sources.js';
import { payloads } from '../../support/task-history.js';
import { outcomeOf } from '../../support/task-steps.js';

const REPORT = present(harbourTask().sources?.[0], 'source');
const COST = 'The rebuilding of the harbour began in 2020 and cost 42 million euros.[E4]';
const WRONG_COST = COST.replace('42', '52');
const WALL = 'The new wall is 3 metres higher than the old one.[E5]';

describe('the writing pipeline', () => {
  const scene = sharedServer('sqlite');

  describe('research', () => {
    it('ties each card to a span of its source, with its kind and its standing', async () => {
      const text = [
        'Storms are a danger to the harbour wall.',
        'We rebuilt the wall in 2020.',
        'The pier, for example, was raised by a metre.',
        'The mayor said, "The harbour is the heart of the town."',
        'Apples grow inland.',
      ].join(' ');
      const content = JSON.stringify({
        chosen: [1, 2, 3, 4],
        quote: 'Words that no source holds.',
      });
      scene.world.model.script({ role: 'research', content });
      const task = await scene.server.run(harbourTask({ sources: [{ title: 'Note', text }] }));

      expect(task.cards).toMatchObject([
        { kind: 'risk', primary: false, quote: 'Storms are a danger to the harbour wall.' },
        { kind: 'fact', primary: true },
        { kind: 'example', primary: false },
        { kind: 'quote', primary: true },
      ]);
      for (const { start, quote } of task.cards ?? []) {
        expect(text.slice(start, start + quote.length)).toBe(quote);
      }
    });

    it('shows the model a sentence once, however many sources hold it', async () => {
      const sources = [REPORT, { ...REPORT, title: 'A reprint' }];
      const { id } = await scene.server.run(harbourTask({ sources }));
      const prompts = await promptsOf(scene.server, id, 'research');
      expect(prompts.join().match(/A storm broke/g)).toHaveLength(1);
    });

    it('stops on too few cards, says what is missing, and goes on with another source', async () => {
      const content = JSON.stringify({ chosen: [1], missing: 'Nothing on the cost.' });
      scene.world.model.script({ role: 'research', content, times: 1 });
      const sources = [{ title: 'Note', text: 'Marl harbour lies on the north coast.' }];
      const failed = await scene.server.run(harbourTask({ sources }));
      expect(failed).toMatchObject({ status: 'failed', error: { code: 'too_few_cards' } });
      expect(failed.error?.message).toMatch(/1 card.*at least 3.*Nothing on the cost/);

      await scene.server.client.addSource(failed.id, REPORT);
      const task = await scene.server.atRest(failed.id);
      expect(task).toMatchObject({ approval: { kind: 'publish' }, error: null });
      expect(task.cards).toHaveLength(10);
    });

    it('finds what it needs in a source that is large enough for the worker thread', async () => {
      const filler = Array.from(
        { length: 2500 },
        (_, n) => `Orchard ${n} grows apples and pears for market.`,
      );
      const text = `${filler.join('\n\n')}\n\n${REPORT.text}`;
      expect(text.length).toBeGreaterThan(100_000);
      const task = await scene.server.run(
        harbourTask({ sources: [{ title: 'Yearbook', text }], confirmOutline: true }),
      );
      const card = task.cards?.find(({ quote }) => quote.includes('42 million'));
      expect(card?.start).toBe(text.indexOf('The rebuilding of the harbour began'));
      expect(task.cards?.length).toBeLessThan(500);
    });
  });

  it("keeps a source's colour codes and control characters out of the article", async () => {
    const text = '\x1b[1;31mThe harbour wall\x1b[0m broke\x07 in 2018.\x1b[0m';
    const sources = [{ title: '\x1b[32mHarbour log\x1b[0m', text }];
    const task = await scene.server.run(harbourTask({ target: 'social_post', sources }));
    expect(articleOf(task).markdown.split('\n---\n')[0]).toBe(
      'The harbour wall broke in 2018.[1]\n\n## References\n\n1. Harbour log: “The harbour wall broke in 2018.”\n',
    );
  });

  describe('the outline', () => {
    const unconfirmed = harbourTask({ confirmOutline: undefined });

    it('waits at a gate by default, and is written as the person confirms it', async () => {
      const { client } = scene.server;
      const waiting = await scene.server.run(unconfirmed);
      expect(waiting).toMatchObject({ approval: { kind: 'outline' }, article: null });
      expect(outlineOf(waiting).titleCandidates).toEqual(['A report']);
      expect(outlineOf(waiting).sections[1]).toEqual({
        id: 's2',
        heading: 'Details',
        keyPoints: [],
        cards: ['E4', 'E5', 'E6'],
        length: expect.any(Number),
      });

      const sections = [{ id: 's3', heading: 'Today', keyPoints: ['Ferries'] }, { id: 's1' }];
      expect(await outcomeOf(client.confirmOutline(waiting.id, { approvalId: 'old' }))).toBe(409);
      await client.confirmOutline(waiting.id, { title: 'Marl again', sections });
      const task = await scene.server.atRest(waiting.id);
      expect(gateOf(task)).toBe('publish');
      expect(articleOf(task).markdown.match(/^#.*/gm)).toEqual([
        '# Marl again',
        '## Today',
        '## Background',
        '## References',
      ]);
      expect(await callsSince(scene.server, waiting)).toEqual({ write: 2, review: 2, publish: 1 });
      expect(await outcomeOf(client.confirmOutline(task.id))).toBe(409);
    });

    it('is made again, with the comment, when changes are requested', async () => {
      const first = await scene.server.run(unconfirmed);
      const second = await scene.server.answer(first, 'request_changes', 'Start with the ferries');
      expect(second).toMatchObject({ approval: { kind: 'outline' }, outline: { revision: 2 } });
      expect(await callsSince(scene.server, first)).toEqual({ outline: 1 });
      expect((await promptsOf(scene.server, first.id, 'outline'))[1]).toContain('with the ferries');
    });

    it.each([
      ['too few sections', [[1, 2, 3]]],
      ['sections with no material of their own', [[1, 2], [1], [2]]],
    ])('is generated again when it has %s', async (_, material) => {
      const sections = material.map((own, at) => ({ heading: `Part ${'ABC'[at]}`, material: own }));
      const content = JSON.stringify({ titles: ['Marl'], sections });
      scene.world.model.script({ role: 'outline', content, times: 1 });
      const task = await scene.server.run(unconfirmed);
      expect(outlineOf(task).sections).toHaveLength(3);
      expect(await promptsOf(scene.server, task.id, 'outline')).toHaveLength(2);
    });

    it('needs confirming again when every source has been replaced', async () => {
      const { client } = scene.server;
      const { id } = await scene.server.answer(await scene.server.run(unconfirmed), 'approve');
      await client.removeSource(id, { sourceId: '1' });
      expect((await scene.server.atRest(id)).error?.code).toBe('no_usable_source');
      await client.addSource(id, { ...REPORT, title: 'Second edition' });
      expect(gateOf(await scene.server.atRest(id))).toBe('outline');
    });
  });

  it('writes a section a call, from its own cards, after the text that all calls share', async () => {
    const wishes = { articleType: 'feature', audience: 'sailors', tone: 'dry' };
    const task = await scene.server.run(harbourTask({ ...wishes, constraints: ['No puns'] }));
    const prompts = await promptsOf(scene.server, task.id, 'write');

    expect(prompts.map((prompt) => prompt.match(/^\[E\d+\]/gm)?.join('') ?? '').sort()).toEqual([
      '[E1][E2][E3]',
      '[E4][E5][E6]',
      '[E7][E8][E9]',
    ]);
    const prefixes = [...new Set(prompts.map((prompt) => prompt.split('Points to make:')[0]))];
    expect(prefixes).toHaveLength(1);
    for (const shared of [...Object.values(wishes), 'No puns', 'Style guide', '3. Outlook']) {
      expect(prefixes[0]).toContain(shared);
    }
  });

  describe('the review', () => {
    it.each([
      ['number_mismatch', 'facts', WRONG_COST],
      ['citation_missing', 'facts', 'The mayor resigned in 1998 after 17 lawsuits.'],
      ['wrong_language', 'style', '这个港口的故事值得我们细细品味。'],
      ['forbidden_term', 'style', 'What a miracle!'],
    ])('finds %s, and names its sentence and its owner', async (code, dimension, sentence) => {
      const content = `${WALL} ${sentence}`;
      scene.world.model.script(writes('Details', content), { role: 'rewrite', content });
      const task = await scene.server.run(
        harbourTask({ constraints: { forbiddenTerms: ['Miracle'] } }),
      );

      expect(gateOf(task)).toBe('review_escalation');
      expect(articleOf(task).review?.passed).toBe(false);
      expect(openIn(task)).toContainEqual(
        expect.objectContaining({ code, dimension, sectionId: 's2', sentence: 2, owner: 'write' }),
      );
      expect(sectionOf(task, 's2').scores).not.toHaveProperty(dimension, 100);
      expect(sectionOf(task, 's1').scores).toEqual({ facts: 100, structure: 100, style: 100 });
    });

    it('asks for a required term of the section whose cards have it', async () => {
      scene.world.model.script(writes('Details', WALL));
      const task = await scene.server.run(
        harbourTask({ constraints: { requiredTerms: ['granite', 'Ferries'] } }),
      );
      expect(openIn(task)).toMatchObject([
        { code: 'required_term_missing', sectionId: 's2', sentence: null, owner: 'write' },
      ]);
    });

    it('fails on a low score, though the model names nothing wrong', async () => {
      const content = JSON.stringify({ facts: 5, structure: 5, style: 2, findings: [] });
      scene.world.model.script({ role: 'review', containing: 'section "Outlook"', content });
      expect(openIn(await scene.server.run())).toMatchObject([
        { code: 'low_style_score', sectionId: 's3' },
      ]);
    });

    it('does not fault a post for its brief, which is not published', async () => {
      const task = await scene.server.run(
        harbourTask({
          target: 'social_post',
          brief: 'Marl harbour, and never call it a miracle',
          constraints: { forbiddenTerms: ['miracle'] },
        }),
      );
      expect(gateOf(task)).toBe('publish');
      expect(articleOf(task).markdown).not.toContain('miracle');
    });
  });

  describe('a repair', () => {
    const flawed = writes('Details', `${WALL} ${WRONG_COST}`);

    it('rewrites and reviews only the section that a finding names', async () => {
      scene.world.model.script(flawed);
      const task = await scene.server.run();
      expect(gateOf(task)).toBe('publish');
      expect(revisionsIn(task)).toEqual([1, 2, 1]);
      expect(articleOf(task).markdown).not.toContain('52');
      expect(await callsSince(scene.server, { ...task, version: 0 })).toMatchObject({
        write: 3,
        rewrite: 1,
        review: 4,
      });
    });

    it('is not kept if it makes the section worse', async () => {
      const content = `${WALL.replace('3', '8')} ${WRONG_COST}`;
      scene.world.model.script(flawed, { role: 'rewrite', content });
      const task = await scene.server.run();
      expect(gateOf(task)).toBe('review_escalation');
      expect(revisionsIn(task)).toEqual([1, 1, 1]);
      expect(await promptsOf(scene.server, task.id, 'rewrite')).toHaveLength(3);
    });

    it('is still tried on a new draft, after another section has used up its rounds', async () => {
      const { server, world } = scene;
      world.model.script({ failReview: true, containing: 'section "Outlook"' });
      const stuck = await server.run();
      world.model.script(flawed);
      const sections = [{ id: 's1' }, { id: 's2', keyPoints: ['The cost'] }, { id: 's3' }];
      await server.client.editOutline(stuck.id, { revision: 1, sections });
      expect(openIn(await server.atRest(stuck.id))).toMatchObject([{ sectionId: 's3' }]);
      expect(await callsSince(server, stuck)).toEqual({ write: 1, rewrite: 1, review: 2 });
    });

    it.each([
      ['runs into another section', `${COST}\n\n## Outlook\n\n${WALL}`, 'another section'],
      ['makes up reference numbers', `${COST} ${WALL} [3, 4]`, '[3, 4] is not in'],
      ['cites a card of another section', `${COST} Gulls are loud there.[E9]`, 'cites E9'],
    ])('is refused if it %s', async (_, content, complaint) => {
      scene.world.model.script(flawed, { role: 'rewrite', content, times: 1 });
      const task = await scene.server.run();
      expect((await promptsOf(scene.server, task.id, 'rewrite'))[1]).toContain(complaint);
      expect(sectionOf(task, 's2').draft).toBe(WALL);
      expect(revisionsIn(task)).toEqual([1, 2, 1]);
    });
  });

  describe('targets', () => {
    const outlined = ['research', 'outline', 'write', 'review', 'publish'];
    const withLead = ['research', 'outline', 'write', 'review', 'lead', 'publish'];
    const onePiece = ['research', 'write', 'review', 'publish'];
    const targets = [
      { id: 'article', stages: outlined, gate: true, shape: /^# A report\n\n## Background\n/ },
      {
        id: 'wechat',
        stages: withLead,
        gate: true,
        shape: /^# A report\n\n> .+\[\d\]\n\n## 01 Background\n/,
      },
      { id: 'video_script', stages: outlined, gate: false, shape: /\n## 0:00–0:\d\d Background\n/ },
      { id: 'social_post', stages: onePiece, gate: false, shape: /^[^#\n]+\n\n## References\n/ },
      { id: 'answer', stages: onePiece, gate: false, shape: /^# .+\n\n[^#\n]+\n\n## References\n/ },
    ];

    it('are listed with their stages', async () => {
      expect((await scene.server.client.listTargets()).items).toMatchObject(
        targets.map(({ id, stages, gate }) => ({ id, stages, defaults: { confirmOutline: gate } })),
      );
    });

    it.each(targets)('include $id, with its own stages and shape', async (target) => {
      const { server } = scene;
      const first = await server.run(harbourTask({ target: target.id, confirmOutline: undefined }));
      expect(gateOf(first)).toBe(target.gate ? 'outline' : 'publish');
      const task = target.gate ? await server.answer(first, 'approve') : first;
      const begun = payloads(await server.events(task.id), 'stage/start');
      expect(begun.map(({ stage }) => stage)).toEqual(['supervisor', ...target.stages]);
      expect(articleOf(task).markdown).toMatch(target.shape);
    });

    it('give a WeChat article short paragraphs, and a lead that the review has passed', async () => {
      const { server } = scene;
      const before = await server.run(harbourTask({ target: 'wechat', targetLength: 170 }));
      const paragraphs = sectionOf(before, 's2').draft.split('\n\n');
      expect(paragraphs.length).toBeGreaterThan(1);
      for (const one of paragraphs) expect(one.split(' ').length).toBeLessThanOrEqual(45);

      const wrong = 'Passenger numbers reached 999,000 in the first year.[3]';
      const text = `Ferries returned to the harbour in May 2022.[3] ${wrong}`;
      const flagged = await edited(server, before, 's3', () => text);
      expect(articleOf(before).markdown).toContain('\n> ');
      expect(articleOf(flagged).markdown).not.toContain('\n> ');
      expect(articleOf(await server.answer(flagged, 'approve')).markdown).toContain(
        '\n> Ferries returned to the harbour in May 2022.[3]\n',
      );
    });

    it.each([
      ['social_post', harbourTask, 3, 43, 57],
      ['social_post', harbourTask, 0.5, 43, 57],
      // These sources fill only a part of the default of 180, which is still a ceiling.
      ['answer', teaTask, 4, 100, 207],
    ])('hold %s to its default length (%#)', async (target, request, lengthFactor, least, most) => {
      scene.world.model.script({ role: 'write', lengthFactor });
      const task = await scene.server.run(request({ target }));
      expect(gateOf(task)).toBe('publish');
      expect(articleOf(task).length).toBeGreaterThanOrEqual(least);
      expect(articleOf(task).length).toBeLessThanOrEqual(most);
    });

    it.each([
      ['words', harbourTask({ targetLength: 120 }), 120, 'en'],
      ['characters', teaTask({ targetLength: 150 }), 150, 'zh'],
    ])(
      'keep to a length in %s when the model writes double',
      async (_, request, length, language) => {
        scene.world.model.script({ role: 'write', lengthFactor: 2 });
        const article = articleOf(await scene.server.run(request));
        expect(article.language).toBe(language);
        expect(Math.abs(article.length - length) / length).toBeLessThanOrEqual(0.15);
      },
    );
  });
});
