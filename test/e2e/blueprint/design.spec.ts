import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { compile } from '#blueprint';
import type { Task } from '#sdk';
import { designFor, drop, push, put } from '../../support/blueprints/designs.js';
import { repliesOf } from '../../support/blueprints/notation.js';
import {
  artifactIn,
  blueprintTask,
  patchTo,
  replyTo,
  scriptFor,
  triageTo,
} from '../../support/blueprints/script.js';
import { EXPENSES, GREENHOUSE, LIBRARY } from '../../support/blueprints/systems.js';
import { ended, idOf } from '../../support/command-line.js';
import { downloaded, textIn, unzipped } from '../../support/dossiers.js';
import { eventually } from '../../support/eventually.js';
import { addPerson } from '../../support/people.js';
import { refusal } from '../../support/problems.js';
import { Sites, stockedBase } from '../../support/research.js';
import { holdCalls, sharedServer } from '../../support/shared-server.js';
import type { Rule } from '../../support/stand-in/rules.js';
import { oneDialect } from '../../support/stores.js';
import { EXTRACTIVE } from '../../support/world.js';

describe.each(oneDialect)('a blueprint task on %s', (dialect) => {
  let sites: Sites;
  const env = { RETENTION_DAYS: '0' };
  beforeAll(async () => void Object.assign(env, (sites = await Sites.start()).settings));
  afterAll(() => sites.close());
  const on = sharedServer(dialect, env);
  const design = (id: string) => on.server.client.blueprints.get(id);
  const script = (...rules: Rule[]): void =>
    on.world.model.script(...rules, ...scriptFor(GREENHOUSE));
  const greenhouse = (...rules: Rule[]): Promise<Task> => {
    script(...rules);
    return on.server.run(blueprintTask(GREENHOUSE));
  };
  const rolesAfter = async ({ id, usage }: Task): Promise<string[]> =>
    (await on.server.calls(id)).slice(usage.calls).map(({ role }) => role);
  const hashOf = (system: typeof LIBRARY): string => compile(designFor(system)).hash;

  describe('with planted faults', () => {
    it('mends each with one patch, to the very package that a faultless run gives', async () => {
      const faults = {
        topology: [put('/relations/0/to', 'writer')],
        'entity:book': [put('/fields/2/min', 3000)],
        'action:lend_book': [put('/effects/0/field', 'deadline')],
        'role:reader': [put('/journeys/0/steps/1/action', 'lend_book')],
        'pages:loan': [drop('/detail/actions/1')],
        'dashboard:reader': [put('/widgets', [])],
      };
      const { widgets } = repliesOf(LIBRARY).get('dashboard:reader') as { widgets: object[] };
      on.world.model.script(
        patchTo('topology', put('/relations/0/to', 'author')),
        patchTo('entity:book', put('/fields/2/min', 1450)),
        patchTo('action:lend_book', put('/effects/0/field', 'due')),
        patchTo('role:reader', put('/journeys/0/steps/1/action', 'cancel_reservation')),
        patchTo('pages:loan', push('/detail/actions', 'return_book')),
        patchTo('dashboard:reader', put('/widgets', widgets)),
        ...scriptFor(LIBRARY, faults),
      );
      const task = await on.server.run(blueprintTask(LIBRARY));
      const { repairs, findings, walks } = await design(task.id);

      expect([task.error, task.approval?.kind, findings]).toEqual([null, 'publish', []]);
      expect(repairs.map(({ key, attempt, refusal: why }) => [key, attempt, why])).toEqual(
        Object.keys(faults).map((key) => [key, 1, null]),
      );
      expect(task.blueprint?.hash).toBe(hashOf(LIBRARY));
      expect(walks.map(({ blocked }) => blocked)).toEqual(Array(5).fill(null));
      const designed = (await on.server.calls(task.id)).filter(({ role }) => role !== 'repair');
      expect(new Set(designed.map(({ purpose }) => purpose)).size).toBe(designed.length);
    });

    it('routes a journey that the dry run cannot complete back to its stage', async () => {
      const sow = { role: 'grower', action: 'sow' };
      on.world.model.script(
        patchTo('role:grower', { op: 'add', path: '/journeys/0/steps/3', value: sow }),
        ...scriptFor(GREENHOUSE, { 'role:grower': [drop('/journeys/0/steps/3')] }),
      );
      const task = await on.server.run(blueprintTask(GREENHOUSE));
      const stages = (await on.server.events(task.id)).flatMap(({ type, payload }) =>
        type === 'stage/start' ? [payload['stage']] : [],
      );

      expect(stages.join(' ')).toBe(
        'requirement architecture entities actions experience presentation integration experience integration',
      );
      expect((await design(task.id)).repairs).toMatchObject([
        {
          allowed: ['/journeys'],
          forbidden: ['/id'],
          base: 1,
          findings: [{ code: 'role.journey_blocked' }],
        },
      ]);
      expect(task.blueprint?.hash).toBe(hashOf(GREENHOUSE));
      const { items } = await on.server.client.blueprints.versions(task.id);
      expect(items.map(({ verified }) => verified)).toEqual([false, true]);
    });

    it("mends an unreachable state, and acts on a critic's remark, in Chinese", async () => {
      const { actions } = repliesOf(EXPENSES).get('behaviour') as { actions: object[] };
      const { preconditions } = repliesOf(EXPENSES).get('action:approve_claim') as {
        preconditions: object[];
      };
      const findings = [{ code: 'action.missing_rule', message: '没有检查部门预算。' }];
      on.world.model.script(
        patchTo('behaviour', push('/actions', actions.at(-1))),
        {
          system: 'You review one action',
          containing: 'Action: approve_claim',
          content: JSON.stringify({ findings }),
        },
        patchTo('action:approve_claim', put('/preconditions', preconditions)),
        ...scriptFor(EXPENSES, {
          behaviour: [drop('/actions/5')],
          'action:approve_claim': [put('/preconditions', [])],
        }),
      );
      const task = await on.server.run(blueprintTask(EXPENSES));
      const { repairs, machines } = await design(task.id);

      expect(repairs.map((one) => one.findings.map(({ code }) => code))).toEqual([
        ['behaviour.unreachable_state'],
        ['action.missing_rule'],
      ]);
      expect(task).toMatchObject({ title: '差旅报销', approval: { kind: 'publish', note: null } });
      expect(machines[0]?.diagram).toContain('s_approved --> s_paid : 付款');
      expect(String(on.world.model.received.at(-1)?.bytes)).toContain('Write labels in Chinese');
    });

    it('refuses patches outside their paths, and after three asks a person', async () => {
      const fault = scriptFor(GREENHOUSE, {
        'action:water': [put('/effects/0/field', 'tank.level')],
      });
      on.world.model.script(patchTo('action:water', put('/actors', ['anyone'])), ...fault);
      const task = await on.server.run(blueprintTask(GREENHOUSE));
      const stuck = await design(task.id);

      expect(task.approval).toMatchObject({
        kind: 'repair_escalation',
        note: expect.stringContaining('"tank.level" is unknown'),
      });
      expect(stuck.repairs.map((one) => one.refusal)).toEqual(
        Array(3).fill(expect.stringContaining('/actors may not be changed')),
      );
      expect(artifactIn(stuck, 'action:water').revision).toBe(1);
      expect(stuck.missing).toContain('role:grower');

      script(patchTo('action:water', put('/effects/0/field', 'tank.litres')));
      expect((await on.server.answer(task, 'approve')).blueprint?.hash).toBe(hashOf(GREENHOUSE));
    });

    it('shows a remark that the repair declined, and is not held up by it', async () => {
      const findings = [{ code: 'skeleton.missing_concept', message: 'There are no seeds.' }];
      const task = await greenhouse({
        system: 'You review the architecture',
        content: JSON.stringify({ findings }),
      });
      expect(task.approval).toMatchObject({
        kind: 'publish',
        note: expect.stringContaining('skeleton: There are no seeds.'),
      });
      expect(await design(task.id)).toMatchObject({
        findings: [{ advice: true }],
        repairs: [{ patch: [] }],
      });
      const dossier = await unzipped(await downloaded(on.server, `/tasks/${task.id}/dossier`));
      expect(textIn(dossier, 'report.html')).toMatch(/text block">\{[^<]*imprimatur\.blueprint/);
    });
  });

  describe('when it is changed', () => {
    it('renames a field for at most 15% of the calls, as previewed, and touches nothing else', async () => {
      const { blueprints } = on.server.client;
      on.world.model.script(...scriptFor(LIBRARY));
      const task = await on.server.run(blueprintTask(LIBRARY));
      const before = await design(task.id);
      const rename = {
        changes: [{ key: 'entity:book', revision: 1, patch: [put('/fields/0/id', 'name')] }],
      };
      const users = ['action:add_book', 'action:correct_book', 'pages:book'];

      expect(await blueprints.preview(task.id, rename)).toMatchObject({
        designed: [],
        patched: users,
        calls: 3,
      });
      expect((await on.server.client.getTask(task.id)).version).toBe(task.version);
      on.world.model.script(
        patchTo('action:add_book', put('/inputs/0/field', 'name')),
        patchTo('action:correct_book', put('/inputs/0/field', 'name')),
        patchTo('pages:book', put('/list/fields/0', 'name'), put('/detail/fields/0', 'name')),
      );
      await blueprints.edit(task.id, rename);
      const renamed = await on.server.atRest(task.id);

      expect([renamed.approval?.kind, await rolesAfter(task)]).toEqual([
        'publish',
        Array(3).fill('repair'),
      ]);
      expect(before.artifacts.filter(({ kind }) => kind === 'entity')).toHaveLength(8);
      expect(renamed.usage.calls - task.usage.calls).toBeLessThanOrEqual(0.15 * task.usage.calls);
      const others = ({ artifacts }: typeof before): string =>
        JSON.stringify(artifacts.filter(({ key }) => ![...users, 'entity:book'].includes(key)));
      expect(others(await design(task.id))).toBe(others(before));
      const { nodes } = await blueprints.compare(task.id);
      expect(nodes.map(({ id }) => id)).toEqual([
        'entity:book',
        ...users.slice(0, 2),
        'list:book',
        'detail:book',
      ]);
      expect(nodes[0]?.differences).toMatchObject([
        { path: '/fields/title', change: 'removed' },
        { path: '/fields/name', change: 'added' },
      ]);
      expect(
        await refusal(on.server.post(`/tasks/${task.id}/blueprint/edit`, rename), 409),
      ).toMatch(/for revision 1, and the artifact is at 2/);
    });

    it('refuses an edit of what is fixed, or against the contract', async () => {
      const { id } = await greenhouse();
      const edit = (change: object): Promise<string> =>
        refusal(
          on.server.post(`/tasks/${id}/blueprint/edit`, {
            changes: [{ key: 'entity:bed', revision: 1, ...change }],
          }),
          400,
        );
      const { body } = artifactIn(await design(id), 'entity:bed');
      expect(await edit({ body: { ...body, id: 'plot' } })).toMatch(/\/id may not be changed/);
      expect(await edit({ patch: [put('/fields/0/type', 'blob')] })).toMatch(/fields.*type/);
      expect(await edit({ body })).toMatch(/change nothing/);
      expect(await edit({ key: 'package', patch: [] })).toMatch(/no artifact "package"/);
    });

    it('proposes a change that is asked for in words, and makes it only once confirmed', async () => {
      const { blueprints } = on.server.client;
      const task = await greenhouse();
      const moves = [{ entity: 'bed', relation: null, from: ['growing'], to: 'blighted' }];
      script(
        triageTo('behaviour'),
        patchTo(
          'behaviour',
          push('/lifecycles/0/states', { id: 'blighted', label: 'Blighted' }),
          push('/actions', {
            id: 'condemn',
            label: 'Condemn',
            actors: ['grower'],
            target: 'bed',
            kind: 'update',
            moves,
          }),
        ),
        replyTo('action:condemn', { inputs: [], preconditions: [], effects: [] }),
        patchTo('pages:bed', push('/detail/actions', 'condemn')),
      );
      await blueprints.requestChange(task.id, { instruction: 'A bed can be lost to blight' });
      const proposed = await on.server.atRest(task.id);
      const { proposal } = await design(task.id);

      expect(proposed.blueprint?.hash).toBe(task.blueprint?.hash);
      expect(proposal?.preview).toMatchObject({
        designed: ['action:condemn'],
        followed: ['entity:bed'],
        possible: expect.arrayContaining(['pages:bed']),
      });
      await blueprints.edit(task.id, { changes: proposal?.changes ?? [] });
      expect((await on.server.atRest(task.id)).approval).toMatchObject({
        kind: 'publish',
        note: expect.stringMatching(/^The dry run completed none of these.*\n- condemn$/),
      });
      expect(await rolesAfter(proposed)).toEqual(['action', 'action_critic', 'repair']);
      expect((await design(task.id)).machines[0]?.diagram).toContain(
        's_growing --> s_blighted : Condemn',
      );
    });

    it("patches a person's artifact when its plan changes, and drops a patch that an edit overtook", async () => {
      const { blueprints } = on.server.client;
      const { id } = await greenhouse();
      const edit = (key: string, revision: number, path: string, value: string): Promise<Task> =>
        blueprints.edit(id, { changes: [{ key, revision, patch: [put(path, value)] }] });
      await edit('action:sow', 1, '/preconditions/0/message', 'Mine.');
      await on.server.atRest(id);

      const asked = holdCalls(on.world);
      script(
        { ...patchTo('action:sow', put('/effects/0/operand/value', 9)), hold: true, times: 1 },
        patchTo('action:sow', put('/effects/0/operand/value', 1)),
      );
      await edit('behaviour', 1, '/actions/3/label', 'Seed');
      await asked;
      await edit('action:sow', 3, '/preconditions/0/message', 'Still mine.');
      on.world.model.release();
      await on.server.atRest(id);

      const after = await design(id);
      // The stale one is refused, or never logged, by whether the reply or the edit is seen first.
      expect(after.repairs.filter((one) => one.refusal === null)).toMatchObject([
        { base: 4, patch: [{ value: 1 }] },
      ]);
      expect(artifactIn(after, 'action:sow')).toMatchObject({
        held: true,
        body: { label: 'Seed', preconditions: [{ message: 'Still mine.' }] },
      });
    });
  });

  describe('as a task like any other', () => {
    it('is published on approval, and then replayed, audited, forked and erased', async () => {
      const { client } = on.server;
      const { id, published } = await on.server.answer(await greenhouse(), 'approve');
      const text = await (await client.blueprints.download(id)).text();
      expect(published).toMatchObject([{ location: `published/${id}.json` }]);
      expect(on.world.published()[`${id}.json`]).toBe(text);
      expect((await client.blueprints.list({ limit: 1 })).items).toMatchObject([
        {
          task: { id },
          system: { modules: [{ id: 'growing', entities: [{ id: 'tank' }, { id: 'bed' }] }] },
        },
      ]);

      const listed = async (query: Parameters<typeof client.listTasks>[0]): Promise<boolean> =>
        (await client.listTasks(query)).items.some((one) => one.id === id);
      const article = await client.createTask({ brief: 'Tides', start: false });
      expect(await listed({ q: 'greenhouse', status: 'done' })).toBe(true);
      expect(await listed({ family: 'blueprint' })).toBe(true);
      expect((await client.listTasks({ family: 'editorial' })).items).toMatchObject([
        { id: article.id },
      ]);
      for (const [command, body] of Object.entries({
        correct: { reason: 'Why' },
        derive: { language: 'zh' },
      })) {
        expect(await refusal(on.server.post(`/tasks/${id}/${command}`, body), 409)).toMatch(
          /not a writing task/,
        );
      }

      const seq = (await on.server.calls(id)).find(({ role }) => role === 'entity')?.seq;
      expect((await client.blueprints.get(id, { at: seq })).missing).toContain('entity:bed');
      expect((await client.getReplay(id)).artifacts.map(({ key }) => key)).toContain('package');
      const dossier = await unzipped(await downloaded(on.server, `/tasks/${id}/dossier`));
      const [receipt] = JSON.parse(textIn(dossier, 'receipts.json')) as { file: string }[];
      expect(textIn(dossier, receipt?.file ?? '')).toBe(text);

      const fork = async (request: object): Promise<string[]> => {
        const forked = await on.server.atRest((await client.forkTask(id, request)).id);
        expect([forked.approval?.kind, forked.blueprint?.hash]).toEqual([
          'publish',
          hashOf(GREENHOUSE),
        ]);
        return Object.entries(forked.usage.byStage).map(
          ([stage, { calls }]) => `${stage} ${calls}`,
        );
      };
      expect(await fork({})).toEqual([]);
      expect(await fork({ prompts: { pages: { user: 'Be brief.\n{material}' } } })).toEqual([
        'presentation 2',
      ]);
      expect(await fork({ model: 'other', keep: true })).toEqual([]);
      expect(await fork({ at: seq })).toContain('entities 2');

      await client.audit.eraseTask(id, { reason: 'Asked' });
      await refusal(on.server.fetch(`/tasks/${id}/blueprint`), 410);
      expect(await listed({})).toBe(false);
    });

    it('stops at its budget and at a failure, and goes on without paying twice', async () => {
      script({ system: 'You design the pages', status: 400, times: 1 });
      const capped = await on.server.run(blueprintTask(GREENHOUSE, { tokenBudget: 3000 }));
      expect(capped.approval?.kind).toBe('budget');
      await on.server.client.approve(capped.id, {
        approvalId: capped.approval?.id ?? '',
        action: 'approve',
        tokenBudget: 500_000,
      });
      expect((await on.server.atRest(capped.id)).error).toMatchObject({ stage: 'presentation' });
      await on.server.client.retryTask(capped.id);
      expect(await on.server.atRest(capped.id)).toMatchObject({
        approval: { kind: 'publish' },
        usage: { calls: 24 },
      });
    });

    it('outlives a kill, and redoes what another model made only when asked to', async () => {
      const failed = await greenhouse({ system: 'You design the dashboard', status: 400 });
      const first = on.world.model.received.length;
      script({ system: 'You design the dashboard', hold: true });
      const held = new Promise<void>((resolve) => {
        on.world.model.onCall = () =>
          String(on.world.model.received.at(-1)?.bytes).includes('You design the dashboard') &&
          resolve();
      });
      const { id } = await on.server.client.createTask(blueprintTask(GREENHOUSE));
      await held;
      script();
      await on.restart({ LLM_MODEL_FAST: 'another' });
      expect((await on.server.atRest(id)).blueprint?.hash).toBe(hashOf(GREENHOUSE));
      const sent = on.world.model.received.slice(first).map(({ bytes }) => String(bytes));
      expect(sent.filter((one, at) => sent.indexOf(one) < at)).toEqual([
        expect.stringContaining('You design the dashboard'),
      ]);

      await on.server.client.retryTask(failed.id, { repin: true });
      expect((await on.server.atRest(failed.id)).blueprint?.hash).toBe(hashOf(GREENHOUSE));
      const again = (await design(failed.id)).artifacts.filter(({ revision }) => revision > 1);
      expect([...new Set(again.map(({ kind }) => kind))].join(' ')).toBe(
        'requirement domain entity role pages',
      );
    });

    it('can be cancelled in mid-call', async () => {
      const asked = holdCalls(on.world);
      const { id } = await on.server.client.createTask(blueprintTask(GREENHOUSE));
      await asked;
      expect((await on.server.client.cancelTask(id)).status).toBe('cancelled');
    });

    it('is designed, changed in words, approved and exported on the command line', async () => {
      script(triageTo('entity:tank'), patchTo('entity:tank', put('/fields/1/max', 9000)));
      const write = on.world.cli(['write', GREENHOUSE.brief, '--target', 'blueprint']);
      const run = await ended(write, 0, 'c\nTanks hold 9000 litres\ny\ny\n');
      expect(run.stdout).toContain('States: Fallow, Growing, Harvested');
      expect(run.stderr).toContain('entity:tank /fields/litres/max: 5000 → 9000');
      const saved = await ended(on.world.cli(['export', idOf(run), '--format', 'json-schema']), 0);
      expect(saved.stdout).toContain(`Saved ${idOf(run)}.schema.json, as it was approved`);
    });

    it('is refused without a model, and is not among the editorial targets', async () => {
      const run = await ended(
        on.world.cli(['write', 'A shop', '--target', 'blueprint'], EXTRACTIVE),
        1,
      );
      expect(run.stderr).toMatch(/blueprint needs a model.*LLM_API_BASE/);
      const ids = async (query = {}): Promise<string[]> =>
        (await on.server.client.listTargets(query)).items.map(({ id }) => id);
      expect(await ids()).not.toContain('blueprint');
      expect(await ids({ family: 'blueprint' })).toEqual(['blueprint']);
    });

    it('reads knowledge bases for its domain brief, and keeps a confidential one from outside', async () => {
      const text = 'In the greenhouse, basil is watered at dawn with 40 litres a bed.';
      const base = await stockedBase(on.server, { name: 'Growing' }, [
        { title: 'Greenhouse manual', text },
      ]);
      script();
      const request = blueprintTask(GREENHOUSE, { referenceScope: { bases: [base.id] } });
      const task = await on.server.run(request);
      const asked = (await on.server.calls(task.id)).find(({ role }) => role === 'domain');
      expect(task.sources).toMatchObject([{ title: 'Greenhouse manual' }]);
      expect(JSON.stringify(asked?.request)).toContain(text);

      await on.server.client.knowledge.withdrawDocument(base.id, base.documents[0] ?? '', {
        reason: 'Out of date',
      });
      await eventually(
        'the recall',
        async () => (await on.server.client.getTask(task.id)).version > task.version,
      );
      const redone = await on.server.atRest(task.id);
      expect([redone.sources, await rolesAfter(task)]).toEqual([[], ['domain']]);
      expect(redone.blueprint?.hash).toBe(task.blueprint?.hash);

      await on.server.client.knowledge.changeBase(base.id, { confidential: true });
      expect(await refusal(on.server.post('/tasks', request), 400)).toMatch(
        /no model endpoint is marked internal/,
      );
      await on.server.client.blueprints.requestChange(task.id, { instruction: 'Add seeds' });
      expect((await on.server.atRest(task.id)).error?.code).toBe('confidential');
    });

    it('goes on without a page that cannot be fetched, and says so at the gate', async () => {
      const text = 'In a greenhouse, sowing and watering are recorded for each bed.';
      sites.publish(
        { url: 'http://beds.example/guide', title: 'Beds', text },
        { url: 'http://gone.example/guide', title: 'Gone', text: `${text} So are harvests.` },
      );
      sites.web.routes.delete('gone.example/guide');
      script();
      const task = await on.server.run(
        blueprintTask(GREENHOUSE, { referenceScope: { web: true } }),
      );
      expect(task).toMatchObject({
        sources: [{ title: 'Beds' }],
        approval: { kind: 'publish', note: expect.stringContaining('fetch_url failed') },
      });
    });

    it('follows the approval rule, under which an author does not approve their own', async () => {
      const [mei, tom] = [
        await addPerson(on.server, 'mei', ['author', 'approver']),
        await addPerson(on.server, 'tom', ['approver']),
      ];
      script();
      const task = await mei.server.run(blueprintTask(GREENHOUSE));
      const approvalId = task.approval?.id ?? '';
      await refusal(tom.server.fetch(`/tasks/${task.id}/blueprint`), 404);
      await mei.client.signoff.submit(task.id, { approvalId });
      await refusal(
        mei.server.post(`/tasks/${task.id}/approve`, { approvalId, action: 'approve' }),
        403,
      );
      expect((await tom.server.answer(task, 'approve')).status).toBe('done');
    });
  });
});
