import { mkdirSync, rmdirSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import type { Task } from '#sdk';
import { articleOf, callsSince, edited, FERRY_NOTE, gateOf } from '../../support/articles.js';
import { openIn, outlineOf, present, promptsOf, revisionsIn } from '../../support/articles.js';
import { sectionOf, writes } from '../../support/articles.js';
import { eventually } from '../../support/eventually.js';
import { answerEverything, sharedServer } from '../../support/shared-server.js';
import { harbourTask } from '../../support/sources.js';
import type { Role } from '../../support/stand-in/answers.js';
import { oneDialect } from '../../support/stores.js';
import { approvalOf, heldAt, heldInDelivery } from '../../support/task-steps.js';
import { outcomeOf, publishedPath } from '../../support/task-steps.js';

const REPORT = present(harbourTask().sources?.[0], 'source');
const withNote = harbourTask({ sources: [REPORT, FERRY_NOTE] });
const COST = 'The rebuilding of the harbour began in 2020 and cost 42 million euros.';
const BY_HAND = 'Divers laid 9,000 blocks of granite at its foot.';
const NEW_POINT = [{ id: 's1' }, { id: 's2', keyPoints: ['The cost'] }, { id: 's3' }];

describe.each(oneDialect)('editing on %s', (dialect) => {
  const scene = sharedServer(dialect);

  const byHand = (task: Task): Promise<Task> =>
    edited(scene.server, task, 's2', () => `${BY_HAND}[2]`);

  /** Waits for the command and for what follows it. */
  const after = async (command: Promise<Task>): Promise<Task> =>
    scene.server.atRest((await command).id);

  const held = (role: Role): Promise<unknown> =>
    eventually(`a ${role} call`, () =>
      scene.world.model.received.some((call) => call.role === role && call.state === 'open'),
    );

  async function expectNewApproval(before: Task, task: Task): Promise<void> {
    expect(gateOf(task)).toBe('publish');
    expect(await outcomeOf(scene.server.client.approve(task.id, approvalOf(before)))).toBe(409);
  }

  describe('a section by hand', () => {
    it('makes a revision, voids the approval and has only that section reviewed', async () => {
      const before = await scene.server.run();
      const task = await byHand(before);
      await expectNewApproval(before, task);
      expect(revisionsIn(task)).toEqual([1, 2, 1]);
      expect(await callsSince(scene.server, before)).toEqual({ review: 1 });

      expect(await outcomeOf(edited(scene.server, before, 's2', () => 'Too late.'))).toBe(409);
      await scene.server.answer(task, 'approve');
      expect(scene.world.published()[`${task.id}.md`]).toContain(`## Details\n\n${BY_HAND}[2]\n`);
    });

    it('changes nothing when the text comes back as it was shown', async () => {
      const text = `### Works\n\n${COST.replace('2020 and', '2020 [E4] and')} ${BY_HAND}[E6]`;
      scene.world.model.script(writes('Details', `## Details\n${text}`));
      const before = await scene.server.run();
      const task = await edited(scene.server, before, 's2', (markdown) => markdown);
      expect(sectionOf(task, 's2').draft).toBe(sectionOf(before, 's2').draft);
      expect(articleOf(task).markdown).toBe(articleOf(before).markdown);
      expect(await callsSince(scene.server, before)).toEqual({});
    });

    it('renumbers the citations, and each still leads to its own passage', async () => {
      const before = await scene.server.run();
      const berth = 'The council plans a second berth for 2026.';
      const task = await edited(scene.server, before, 's1', (text) => `${berth}[3] ${text}`);
      const [storm, works, ferries] = articleOf(before).citations.map(({ quote }) => quote);
      expect(articleOf(task).citations.map(({ quote }) => quote)).toEqual([ferries, storm, works]);
      expect(sectionOf(task, 's2').markdown).toContain(`${COST}[3]`);
      expect(articleOf(task).findings).toEqual([]);
    });

    it('keeps its citations when another edit has renumbered them since it was read', async () => {
      const read = await scene.server.run();
      await edited(scene.server, read, 's1', (text) => `Ferries returned in May 2022.[3] ${text}`);
      const task = await edited(scene.server, read, 's2', (text) =>
        text.replace(/Divers.*foot\./, BY_HAND),
      );
      expect(sectionOf(task, 's2').draft.match(/E\d/g)).toEqual(['E4', 'E5', 'E6']);
      expect(sectionOf(task, 's2').markdown).toContain(`${BY_HAND}[3]`);
    });

    it('is flagged, and neither a repair nor a new outline rewrites it', async () => {
      const { server } = scene;
      const before = await server.run();
      const flagged = await edited(server, before, 's2', (text) => text.replace('42', '52'));
      expect(openIn(flagged)).toMatchObject([{ code: 'number_mismatch', sectionId: 's2' }]);
      expect(gateOf(flagged)).toBe('review_escalation');

      const task = await after(
        server.client.editOutline(before.id, { revision: 1, sections: NEW_POINT }),
      );
      expect(revisionsIn(task)).toEqual([1, 2, 1]);
      expect(await callsSince(server, before)).toEqual({ review: 2 });
    });

    it('wins over a rewrite that is in flight', async () => {
      const flawed = writes('Details', `${COST.replace('42', '52')}[E4] ${BY_HAND}[E6]`);
      const { id } = await heldAt(scene, 'rewrite', { rules: [flawed] });
      const edit = { sectionId: 's2', revision: 1, markdown: `${COST}[2]` };
      await scene.server.client.editSection(id, edit);
      answerEverything(scene.world);
      const task = await scene.server.atRest(id);
      expect(gateOf(task)).toBe('publish');
      expect(sectionOf(task, 's2')).toMatchObject({ revision: 2, markdown: edit.markdown });
    });

    it('wins over a new draft that is in flight, and can then be rewritten on request', async () => {
      const { client } = scene.server;
      const { id } = await scene.server.run();
      scene.world.model.script({ role: 'write', hold: true });
      await client.editOutline(id, { revision: 1, sections: NEW_POINT });
      await held('write');
      const markdown = `${BY_HAND}[2] ${COST}[2]`;
      await client.editSection(id, { sectionId: 's2', revision: 1, markdown });
      answerEverything(scene.world);
      expect(sectionOf(await scene.server.atRest(id), 's2').markdown).toBe(markdown);

      const task = await after(client.rewriteSection(id, { sectionId: 's2', instruction: 'Swap' }));
      expect(gateOf(task)).toBe('publish');
      expect(sectionOf(task, 's2').markdown).toBe(`${COST}[2] ${BY_HAND}[2]`);
    });
  });

  it('has one section rewritten to an instruction', async () => {
    const before = await scene.server.run();
    const request = { sectionId: 's3', instruction: 'Lead with the passengers', revision: 1 };
    const task = await after(scene.server.client.rewriteSection(before.id, request));
    await expectNewApproval(before, task);
    expect(revisionsIn(task)).toEqual([1, 1, 2]);
    expect(await callsSince(scene.server, before)).toEqual({ rewrite: 1, review: 1 });
    expect((await promptsOf(scene.server, task.id, 'rewrite'))[0]).toContain(request.instruction);
    expect(await outcomeOf(scene.server.client.rewriteSection(task.id, request))).toBe(409);
  });

  describe('the outline, late', () => {
    it('reorders sections and their citations without writing or reviewing', async () => {
      const before = await scene.server.run();
      const edit = { revision: 1, sections: [{ id: 's3' }, { id: 's1' }, { id: 's2' }] };
      const task = await after(scene.server.client.editOutline(before.id, edit));
      await expectNewApproval(before, task);
      expect(sectionOf(task, 's2').markdown).toContain(`${COST}[3]`);
      expect(articleOf(task).citations[2]?.quote).toContain(COST);
      expect(await callsSince(scene.server, before)).toEqual({ publish: 1 });
      expect(await outcomeOf(scene.server.client.editOutline(task.id, edit))).toBe(409);
    });

    it('writes only the sections that are new or planned differently', async () => {
      const before = await scene.server.run();
      const sections = [...NEW_POINT, { heading: 'Granite blocks' }];
      const task = await after(
        scene.server.client.editOutline(before.id, { revision: 1, sections }),
      );
      expect(revisionsIn(task)).toEqual([1, 2, 1, 1]);
      expect(sectionOf(task, 's4').markdown).toContain('granite');
      expect(await callsSince(scene.server, before)).toEqual({ write: 2, review: 2, publish: 1 });
    });

    it("keeps a person's title, whatever was requested earlier", async () => {
      const { server } = scene;
      const content = JSON.stringify({ title: 'A better title', summary: 'A harbour.' });
      scene.world.model.script({ role: 'publish', content });
      const { id } = await server.answer(await server.run(), 'request_changes', 'Tighten Details');
      const task = await after(server.client.editOutline(id, { revision: 1, title: 'My title' }));
      expect(articleOf(task).title).toBe('My title');
      expect(articleOf(await server.answer(task, 'request_changes', 'Retitle')).title).toBe(
        'A better title',
      );
    });
  });

  it("changes an answer's title, which a new source then leaves alone", async () => {
    const { client } = scene.server;
    const before = await scene.server.run(harbourTask({ target: 'answer' }));
    const sections = [{ id: 's1', heading: 'Works' }];
    expect(await outcomeOf(client.editOutline(before.id, { revision: 1, sections }))).toBe(409);
    const task = await after(client.editOutline(before.id, { revision: 1, title: 'Why Marl?' }));
    await expectNewApproval(before, task);
    expect(await callsSince(scene.server, before)).toEqual({ publish: 1 });
    const { markdown } = articleOf(await after(client.addSource(task.id, FERRY_NOTE)));
    expect(markdown).toMatch(/^# Why Marl\?\n/);
  });

  describe('the sources', () => {
    it('reads only a new one, and writes only the section that it bears on', async () => {
      const before = await scene.server.run();
      const task = await after(scene.server.client.addSource(before.id, FERRY_NOTE));
      await expectNewApproval(before, task);
      expect(revisionsIn(task)).toEqual([1, 1, 2]);
      expect(articleOf(task).citations[3]?.title).toBe(FERRY_NOTE.title);
      expect(await callsSince(scene.server, before)).toEqual({
        queries: 1,
        research: 1,
        write: 1,
        review: 1,
      });
      expect((await promptsOf(scene.server, task.id, 'research'))[1]).not.toContain(COST);
    });

    it('takes a removed one out of the text and the references', async () => {
      const before = await scene.server.run(withNote);
      expect(articleOf(before).markdown).toContain('6 times a day');
      const answer = await scene.server.client.removeSource(before.id, { sourceId: '2' });
      expect(articleOf(answer).markdown).not.toContain(FERRY_NOTE.title);

      const task = await scene.server.atRest(before.id);
      await expectNewApproval(before, task);
      expect(articleOf(task).markdown).not.toMatch(/6 times a day|Ferry timetable/);
      expect(await callsSince(scene.server, before)).toEqual({ write: 1, review: 1 });
    });

    it("flags a person's sentence whose source is removed", async () => {
      const { server } = scene;
      const { id } = await edited(
        server,
        await server.run(withNote),
        's3',
        (text) => `${text} All aboard!`,
      );
      const task = await after(server.client.removeSource(id, { sourceId: '2' }));
      expect(openIn(task)).toMatchObject([{ code: 'source_removed', sectionId: 's3' }]);
      expect(sectionOf(task, 's3').markdown).toContain('6 times a day');
    });

    it('can change before the start, which that does not bring about', async () => {
      const { client } = scene.server;
      const { id } = await client.createTask({ ...withNote, start: false });
      await client.removeSource(id, { sourceId: '2' });
      const waiting = await client.addSource(id, { ...FERRY_NOTE, title: 'New timetable' });
      expect(waiting.sources?.map((source) => source.id)).toEqual(['1', '3']);
      expect(articleOf(await after(client.startTask(id))).markdown).toContain('New timetable');
    });

    it.each<Role>(['research', 'outline', 'write', 'review', 'publish'])(
      'can change while a %s call is in flight',
      async (role) => {
        const { id } = await heldAt(scene, role, { request: withNote });
        await scene.server.client.removeSource(id, { sourceId: '2' });
        await scene.server.client.addSource(id, {
          title: 'Lighthouse log',
          text: 'The harbour lighthouse was repainted in 2021.',
        });
        answerEverything(scene.world);
        const task = await scene.server.atRest(id);
        expect(gateOf(task)).toBe('publish');
        expect(articleOf(task).markdown).toContain('repainted in 2021.[');
        expect(articleOf(task).markdown).not.toMatch(/6 times a day|Ferry timetable/);
      },
    );
  });

  describe('revisions', () => {
    it('are listed, compared and restored, and each sentence names its author', async () => {
      const { server } = scene;
      const before = await server.run();
      const task = await edited(server, before, 's2', (text) =>
        text.replace(/Divers.*foot\./, BY_HAND),
      );
      const key = 'section:s2';
      const { items } = await server.client.listRevisions(task.id, { key });
      const call = (await server.calls(task.id)).find(({ step }) => step === items[0]?.step);
      expect(call).toMatchObject({ role: 'write', purpose: expect.stringContaining('Details') });
      const byModel = { author: 'agent:write', step: call?.step };
      const byPerson = { author: expect.not.stringMatching(/^agent:/), step: null };
      expect(items).toMatchObject([byModel, byPerson]);
      expect(sectionOf(task, 's2').sentences).toMatchObject([byModel, byModel, byPerson]);

      const { changes } = await server.client.compareRevisions(task.id, { key, from: 1, to: 2 });
      expect(changes.map(({ change }) => change)).toEqual(['kept', 'kept', 'removed', 'added']);

      const restored = await after(server.client.restoreRevision(task.id, { key, revision: 1 }));
      await expectNewApproval(task, restored);
      expect(articleOf(restored).markdown).toBe(articleOf(before).markdown);
      expect(sectionOf(restored, 's2')).toMatchObject({
        revision: 3,
        sentences: [byModel, byModel, byModel],
      });
      expect(await callsSince(server, task)).toEqual({});
    });

    it("bring back a model's text, which is rewritten on request but not unasked", async () => {
      const { server } = scene;
      scene.world.model.script(writes('Details', `${COST.replace('42', '52')}[E4] ${BY_HAND}[E6]`));
      const { id } = await server.run();
      const restored = await after(
        server.client.restoreRevision(id, { key: 'section:s2', revision: 1 }),
      );
      expect(openIn(restored)).toMatchObject([{ code: 'number_mismatch' }]);
      const task = await server.answer(restored, 'request_changes', 'Mend Details');
      expect(gateOf(task)).toBe('publish');
      expect(revisionsIn(task)).toEqual([1, 4, 1]);
    });

    it("bring back an outline, fitted to today's sources", async () => {
      const { client } = scene.server;
      const { id } = await scene.server.run(withNote);
      await after(client.editOutline(id, { revision: 1, sections: [{ id: 's1' }] }));
      await after(client.removeSource(id, { sourceId: '2' }));
      const task = await after(client.restoreRevision(id, { key: 'outline', revision: 1 }));
      expect(gateOf(task)).toBe('publish');
      expect(outlineOf(task).sections).toHaveLength(3);
      expect(articleOf(task).markdown).not.toContain('6 times a day');
    });
  });

  it('sets a failed task going again', async () => {
    scene.world.model.script({ role: 'review', containing: 'section "Details"', status: 400 });
    const failed = await scene.server.run();
    expect(failed.status).toBe('failed');
    answerEverything(scene.world);
    expect(gateOf(await byHand(failed))).toBe('publish');
    expect(await callsSince(scene.server, failed)).toEqual({ review: 1, publish: 1 });
  });

  it('voids an approval that has not been delivered', async () => {
    const before = await scene.server.run();
    const obstacle = publishedPath(scene.world, `${before.id}.md`);
    mkdirSync(obstacle);
    expect((await scene.server.answer(before, 'approve')).error?.code).toBe('delivery_failed');
    rmdirSync(obstacle);

    await expectNewApproval(before, await byHand(before));
    expect(Object.keys(scene.world.published())).not.toContain(`${before.id}.md`);
  });

  it('is refused once publishing has begun', async () => {
    expect(await outcomeOf(byHand(await heldInDelivery(scene)))).toBe(409);
  });
});
