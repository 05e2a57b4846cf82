import { beforeAll, describe, expect, it } from '@jest/globals';
import { everyItem, type QueryOf, type Task } from '#sdk';
import { present } from '../../support/articles.js';
import { ApiDescription } from '../../support/api-description.js';
import { addPerson, type TestPerson } from '../../support/people.js';
import { refusal } from '../../support/problems.js';
import { sharedServer } from '../../support/shared-server.js';
import { harbourTask, teaTask } from '../../support/sources.js';
import { oneDialect } from '../../support/stores.js';
import { approvalOf, filesOf, outcomeOf } from '../../support/task-steps.js';
import { WELL_FORMED } from '../../support/well-formed.js';

describe.each(oneDialect)('a team on %s', (dialect) => {
  const on = sharedServer(dialect);
  let mei: TestPerson, tom: TestPerson, ana: TestPerson, ben: TestPerson, aud: TestPerson;
  let early: Task;
  beforeAll(async () => {
    early = await on.server.run();
    [mei, tom, ana, ben, aud] = await Promise.all([
      addPerson(on.server, 'mei', ['author', 'approver']),
      addPerson(on.server, 'tom_', ['author']),
      addPerson(on.server, 'ana', ['approver']),
      addPerson(on.server, 'ben', ['approver']),
      addPerson(on.server, 'aud', ['auditor', 'author']),
    ]);
  });

  const submit = ({ id, approval }: Task, { client } = mei): Promise<Task> =>
    client.signoff.submit(id, { approvalId: approval?.id ?? '' });
  const listed = async (
    { client }: TestPerson,
    filter: QueryOf<'listTasks'> = {},
  ): Promise<string[]> =>
    (await everyItem((cursor) => client.listTasks({ ...filter, cursor, limit: 2 }))).map(
      ({ id }) => id,
    );
  const inbox = async ({ client }: TestPerson): Promise<string[]> =>
    (await everyItem((cursor) => client.listApprovals({ for: 'me', cursor, limit: 2 }))).map(
      ({ taskId }) => taskId,
    );
  /** Whose inbox it is in, and whose list. */
  const whereIs = async ({ id }: Task): Promise<string[]> => {
    const people = [mei, tom, ana, ben, aud];
    const among = async (read: (one: TestPerson) => Promise<string[]>): Promise<string> => {
      const all = await Promise.all(people.map((one) => read(one)));
      return people
        .flatMap(({ username }, at) => (all[at]?.includes(id) ? [username] : []))
        .join(' ');
    };
    return [await among(inbox), await among(listed)];
  };

  it('leaves a task that started before there was a team under its own rule, until told', async () => {
    expect(early.signoff).toMatchObject({ rule: { authorMay: true }, waitsFor: 'approver' });
    expect((await on.server.client.signoff.applyRule(early.id)).signoff.waitsFor).toBe('author');
    expect(await outcomeOf(on.server.client.approve(early.id, approvalOf(early)))).toBe(409);
  });

  it('takes a draft from its author to an approver, and names who did what', async () => {
    const task = await mei.server.run();
    expect(await whereIs(task)).toEqual(['mei', 'mei aud']);
    expect(await outcomeOf(ana.client.approve(task.id, approvalOf(task)))).toBe(404);

    await submit(task);
    expect(await whereIs(task)).toEqual(['ana ben', 'mei ana ben aud']);
    expect(await outcomeOf(mei.client.approve(task.id, approvalOf(task)))).toBe(403);
    expect(await mei.client.signoff.getStanding(task.id)).toMatchObject({
      barToApprove: 'own_work',
    });
    expect(filesOf(on.world, task.id)).toEqual([]);

    expect((await ana.server.answer(task, 'approve')).status).toBe('done');
    const acts = (await on.server.events(task.id)).filter(({ actor }) => actor.startsWith('user:'));
    expect(acts.filter(({ type }) => type.startsWith('human/'))).toMatchObject([
      { type: 'human/submitted', actor: mei.actor },
      { type: 'human/approval_resolved', actor: ana.actor },
    ]);
    expect(await whereIs(task)).toEqual(['', 'mei ana ben aud']);
  });

  it("answers on every route as if another author's task did not exist", async () => {
    const { id, version } = await mei.server.run();
    const { routes } = await ApiDescription.of(on.server.url);
    const answers = new Set<string>();
    for (const { path, method, operationId } of routes.filter((one) =>
      one.path.includes('/tasks/{id}'),
    )) {
      const where = path.replace('/api/v1', '').replace('{id}', id).replace(/{\w+}/, '1');
      const body = WELL_FORMED[operationId] ?? {};
      const response = await (method === 'get'
        ? tom.server.fetch(where)
        : tom.server.post(where, body));
      answers.add(
        response.status === 403
          ? 'not for the role'
          : await refusal(Promise.resolve(response), 404),
      );
      // An auditor who is also an author reads everything, and changes only their own.
      if (method === 'post') answers.add(String((await aud.server.post(where, body)).status));
    }
    expect([...answers].sort()).toEqual(['403', 'There is no such task.', 'not for the role']);
    expect(await refusal(tom.server.fetch(`/changes?task=${id}`), 404)).toBe(
      'There is no such task.',
    );
    expect(await mei.client.getTask(id)).toMatchObject({ version });
  });

  it('shares, reassigns, and cuts off the open stream of whoever loses the task', async () => {
    const task = await mei.server.run();
    await mei.client.signoff.share(task.id, [tom.actor]);
    expect(await whereIs(task)).toEqual(['mei tom_', 'mei tom_ aud']);
    expect(await outcomeOf(tom.client.signoff.share(task.id, []))).toBe(403);
    expect(
      await refusal(mei.server.post(`/tasks/${task.id}/reassign`, { owner: ana.actor }), 400),
    ).toContain('lacks the role author');

    const heard: string[] = [];
    const following = outcomeOf(
      (async () => {
        for await (const { type } of mei.client.followEvents(task.id, { after: task.version })) {
          heard.push(type);
          await on.server.client.signoff.reassign(task.id, tom.actor);
        }
      })(),
    );
    expect(await following).toBe(404);
    expect(heard).toEqual(['task/shared']);
    expect(await whereIs(task)).toEqual(['tom_', 'tom_ aud']);
  });

  it('shows prompts to auditors only, also those of a fork', async () => {
    const original = await mei.server.run();
    const prompts = { write: { system: 'A secret house style.' } };
    expect(await outcomeOf(mei.client.forkTask(original.id, { prompts }))).toBe(403);
    const { id } = await on.server.client.forkTask(original.id, { prompts });
    await on.server.atRest(id);
    await on.server.client.audit.placeHold(id, { reason: 'A secret lawsuit' });
    await on.server.client.signoff.share(id, [mei.actor]);

    expect(JSON.stringify(await aud.server.events(id))).toMatch(
      /secret house style.*secret lawsuit/,
    );
    const seen = [
      await mei.server.events(id),
      await mei.client.getReplay(id),
      await mei.client.getTimeline(id),
    ];
    expect(JSON.stringify(seen)).not.toMatch(/secret|"messages"/);
  });

  it('publishes on the second of two approvals, whichever way they race, and records both', async () => {
    const rule = { approvers: [ana.actor, ben.actor], needed: 2, authorMay: false, submit: false };
    await on.server.client.signoff.setRule('answer', rule);
    const [task, raced] = await Promise.all(
      [1, 2].map(() => tom.server.run(harbourTask({ target: 'answer' }))),
    );
    await on.server.client.signoff.setRule('answer', null);
    if (!task || !raced) throw new Error('No tasks');

    expect((await ana.server.answer(task, 'approve')).signoff.votes).toEqual([ana.actor]);
    expect((await whereIs(task))[0]).toBe('ben');
    expect(await outcomeOf(mei.client.approve(task.id, approvalOf(task)))).toBe(403);
    expect((await ben.server.answer(task, 'approve')).status).toBe('done');
    const { decisions } = await aud.client.getReplay(task.id);
    expect(decisions.map(({ by }) => by)).toEqual([ana.actor, ben.actor]);

    const outcomes = await Promise.all(
      [ana, ana, ben].map(({ client }) => outcomeOf(client.approve(raced.id, approvalOf(raced)))),
    );
    expect(outcomes.filter((outcome) => outcome === 'accepted')).toHaveLength(2);
    expect(filesOf(on.world, (await tom.server.atRest(raced.id)).id)).toHaveLength(1);
  });

  it('sends comments on sentences back to the author, and calls no model for them', async () => {
    const task = await submit(await mei.server.run());
    const [section] = task.article?.sections ?? [];
    const comments = [
      { key: `section:${section?.id}`, quote: section?.sentences[0]?.text, text: 'When?' },
    ];
    const request = { ...approvalOf(task), action: 'request_changes', comment: 'Nearly.' } as const;
    const astray = { ...request, comments: [{ key: 'section:s99', text: 'Why?' }] };
    expect(await refusal(ana.server.post(`/tasks/${task.id}/approve`, astray), 400)).toContain(
      's99',
    );
    await ana.client.approve(task.id, { ...request, comments });

    const back = await mei.server.atRest(task.id);
    expect(back).toMatchObject({
      usage: task.usage,
      article: task.article,
      approval: { note: null },
    });
    expect(back.comments).toMatchObject([
      { text: 'Nearly.', key: null },
      { ...comments[0], by: ana.actor },
    ]);
    expect((await whereIs(task))[0]).toBe('mei');
    expect(await outcomeOf(submit(back))).toBe(409);
    for (const { id: commentId } of back.comments)
      await mei.client.signoff.resolveComment(task.id, { commentId });
    expect((await ben.server.answer(await submit(back), 'approve')).status).toBe('done');
  });

  it('keeps co-authors, and the authors of an original, from approving', async () => {
    const original = await tom.server.run();
    await tom.client.signoff.share(original.id, [mei.actor]);
    const { id: sectionId, draft } = present(original.article?.sections[0], 'a section');
    await mei.client.editSection(original.id, {
      sectionId,
      revision: 1,
      markdown: draft.replace('broke', 'breached'),
    });
    const edited = await tom.server.atRest(original.id);
    const fork = await tom.server.atRest((await tom.client.forkTask(original.id)).id);
    expect((await mei.client.listForks(original.id)).items).toEqual([]);

    for (const task of [edited, fork]) {
      await submit(task, tom);
      expect(
        await refusal(mei.server.post(`/tasks/${task.id}/approve`, approvalOf(task)), 403),
      ).toContain('You are an author');
    }
    expect((await mei.client.listForks(original.id)).items).toMatchObject([{ id: fork.id }]);
  });

  it('gives administrators what waits for an owner who has left', async () => {
    const leaver = await addPerson(on.server, 'leaver', ['author']);
    const { id } = await leaver.server.run();
    const waiting = async (): Promise<string[]> =>
      (await on.server.client.listApprovals({ for: 'me', limit: 1000 })).items.map(
        ({ taskId }) => taskId,
      );
    expect(await waiting()).not.toContain(id);

    await on.server.client.access.changeUser('leaver', { disabled: true });

    expect(await waiting()).toContain(id);
  });

  it('puts first in an inbox what has waited longest for that person', async () => {
    const [older, newer] = [await mei.server.run(), await mei.server.run()];
    await submit(newer);
    await submit(older);

    expect((await inbox(ben)).slice(-2)).toEqual([newer.id, older.id]);
  });

  it('searches titles and briefs, whatever the case or width, with no wildcard', async () => {
    const tea = await tom.client.createTask(teaTask({ start: false }));
    const odd = await tom.client.createTask({
      brief: "Ｑ３ report: 100% of Émile's",
      start: false,
    });

    expect(await listed(tom, { q: '茶园' })).toEqual([tea.id]);
    expect(await listed(tom, { q: "émile's q3 %" })).toEqual([odd.id]);
    expect(await listed(tom, { q: 'r_port' })).toEqual([]);
    expect(await listed(mei, { q: '茶园' })).toEqual([]);
    expect(await listed(aud, { q: odd.id, owner: tom.actor })).toEqual([odd.id]);
  });

  it('finds the beginning of a word, a new title, and a word in a very long brief', async () => {
    const words = Array.from({ length: 600 }, (_, n) => `berth${n}`).join(' ');
    const long = await tom.client.createTask({ brief: `${words} quayside`, start: false });
    const { id, outline } = await tom.server.run(harbourTask({ confirmOutline: true }));
    const retitle = async (title: string, revision = 0): Promise<Task> => {
      await tom.client.editOutline(id, { revision, title });
      return tom.server.atRest(id);
    };

    const first = await retitle('Breakwaters', outline?.revision);
    expect(await listed(tom, { q: 'marl breakw' })).toEqual([id]);
    await retitle('Jetties', first.outline?.revision);
    expect(await listed(tom, { q: 'breakwaters' })).toEqual([]);
    expect(await listed(tom, { q: 'jetties' })).toEqual([id]);
    expect(await listed(tom, { q: 'quayside' })).toEqual([long.id]);
  });

  it('has the command line submit a draft only when asked, and not approve it', async () => {
    const { id } = await mei.server.run();
    const unread = on.world.cli(['write', '--resume', id, '--yes']);
    expect(await unread.finish()).toBe(2);
    expect((await mei.client.getTask(id)).signoff.waitsFor).toBe('author');

    const program = on.world.cli(['write', '--resume', id]);
    expect(await program.finish('y\n')).toBe(2);
    expect(program.stderr).toContain('someone else must approve');
    expect((await mei.client.getTask(id)).signoff).toMatchObject({
      waitsFor: 'approver',
      votes: [],
    });
  });
});
