import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from '@jest/globals';
import type { Task } from '#sdk';
import { ApiDescription } from '../../support/api-description.js';
import { put } from '../../support/blueprints/designs.js';
import { blueprintTask, patchTo, scriptFor } from '../../support/blueprints/script.js';
import { GREENHOUSE } from '../../support/blueprints/systems.js';
import { pngOf } from '../../support/channels/newsroom.js';
import { fileOf, TestBase } from '../../support/knowledge.js';
import { lines, SMALL, stdio } from '../../support/mcp/programs.js';
import { addPersonWithPassword, codeOf } from '../../support/people.js';
import { NO_TASK } from '../../support/problems.js';
import { SDK_TYPES, sdkTypesOf } from '../../support/sdk-types.js';
import { sharedServer } from '../../support/shared-server.js';
import { harbourTask } from '../../support/sources.js';

const QUERIES: Record<string, string> = {
  getPreview: '?channel=file',
  compareRevisions: '?key=outline&from=1&to=1',
  listUrlUses: '?url=https://example.org/harbour',
  searchBase: '?q=pier',
  createBatch: '?budget=1',
  readSourceFile: '?name=notes.txt',
  getFigures: '?from=2027-01-01&to=2027-01-31',
  getRegister: '?from=2027-01-01&to=2027-01-31',
};

/** None is set here. `test/e2e/access/provider.spec.ts` has their other answers. */
const NEED_PROVIDER = ['startProviderSignIn', 'finishProviderSignIn'];
/** `test/e2e/notices` checks what they answer when there is a destination. */
const NEED_DESTINATION = ['retryNotice', 'testNoticeDestination'];

describe('the OpenAPI document', () => {
  const on = sharedServer('sqlite', { MCP_ENABLED: 'true', MCP_STDIO_COMMANDS: lines(SMALL) });
  let api: ApiDescription;
  beforeAll(async () => {
    api = await ApiDescription.of(on.server.url);
  });

  it("is what the client's types were generated from", async () => {
    expect(readFileSync(SDK_TYPES, 'utf8')).toBe(await sdkTypesOf(on.server.url));
  });

  it('names each operation once, and declares its path parameters', () => {
    const names = new Set(api.routes.map(({ operationId }) => operationId));
    expect(names.size).toBe(api.routes.length);
    for (const { path, parameters } of api.routes) {
      const declared = parameters.filter((one) => one.in === 'path' && one.required);
      expect(declared.map(({ name }) => `{${name}}`)).toEqual(path.match(/{\w+}/g) ?? []);
    }
  });

  it('refers only to schemas that it holds', () => {
    const refs = JSON.stringify(api.document).match(/(?<="\$ref":")[^"]+/g);
    const held = Object.keys(api.document.components.schemas);
    expect(new Set(refs)).toEqual(new Set(held.map((name) => `#/components/schemas/${name}`)));
  });

  it('requires a body just where the server does', async () => {
    for (const { operationId, path, requestBody } of api.routes.filter(
      ({ method }) => method === 'post',
    )) {
      const where = path.replace('/api/v1', '').replace('{id}', NO_TASK);
      const { status } = await on.server.fetch(where, { method: 'POST' });
      const without = path.includes('{') || NEED_PROVIDER.includes(operationId) ? 404 : 200;
      expect([path, status]).toEqual([path, requestBody?.required ? 400 : without]);
    }
  });

  it('describes the real answers of every operation', async () => {
    const { server, world } = on;
    const unchecked = new Set(api.routes.map(({ operationId }) => operationId));
    const check = async (
      name: string,
      ids: string | string[],
      status: number,
      init = {},
    ): Promise<void> => {
      const route = api.route(name);
      const filled = [ids].flat().reduce((rest, id) => rest.replace(/{\w+}/, id), route.path);
      const path = filled + (QUERIES[name] ?? '');
      const response = await (path.startsWith('/api/v1')
        ? server.fetch(path.slice('/api/v1'.length), { method: route.method, ...init })
        : fetch(server.url + path));
      const misfits = await api.misfits(route, response);
      expect([name, response.status, misfits]).toEqual([name, status, []]);
      unchecked.delete(name);
    };
    world.model.script({ status: 400, times: 1 });
    const { id } = await server.run();
    await check('getTask', id, 200);
    await check('retryTask', id, 200);
    await server.client.publishing.editPlan(id, {
      channels: [{ channel: 'file', format: 'html' }],
    });
    const verdict = { approvalId: (await server.atRest(id)).approval?.id, action: 'approve' };
    const base = await TestBase.create(server);
    const document = [base.id, (await base.add(fileOf('piers.md', '# Piers\n\nOne pier.'))).id];
    const seqs: Record<string, number | undefined> = {
      getCall: (await server.calls(id))[0]?.seq,
      getToolCall: (await server.client.getToolCalls(id)).items[0]?.seq,
      getSource: 1,
    };
    const entries = {
      Skill: { instructions: 'Be brief.' },
      Role: { kind: 'review', prompt: 'Be strict.' },
      Scenario: { roles: ['research', 'write'] },
    };
    const post = (name: string, ids: string, body: object, status = 200): Promise<void> =>
      check(name, ids, status, { body: JSON.stringify(body) });
    for (const [name, entry] of Object.entries(entries)) {
      await post(`create${name}`, '', { id: 'own', ...entry }, 201);
      await post(`change${name}`, 'own', { label: 'Own' });
      await post(`delete${name}`, 'own', {});
      await post(`restore${name}`, 'own', { version: 2 });
    }
    await post('importCatalog', '', { text: 'roles: [{id: write, tier: fast}]', dryRun: true });
    await post('importSkill', '', { text: '---\nname: own\n---\nBe kind.' });
    await post('previewRole', 'own', {});
    await post('tryRole', 'own', { taskId: id });
    const mcp = (name: string, body: object = {}, status = 200): Promise<void> =>
      check(name, 'small', status, { body: JSON.stringify(body) });
    await mcp('addMcpServer', { name: 'small', connection: stdio(SMALL) }, 201);
    await mcp('testMcpServer');
    await mcp('syncMcpServer');
    const [tool] = (await server.client.mcp.get('small')).tools;
    await mcp('confirmMcpTool', { tool: tool?.definition.name, fingerprint: tool?.fingerprint });
    await mcp('revokeMcpTool', { tool: tool?.definition.name });
    await mcp('changeMcpServer', { enabled: false });
    await check('getMcpServer', 'small', 200);
    await check('getMcpHistory', 'small', 200);
    await check('listMcpServers', '', 200);
    await mcp('deleteMcpServer');
    const sheet = { body: 'Brief\nPiers', headers: { 'content-type': 'application/octet-stream' } };
    await check('previewBatch', '', 200, sheet);
    await check('createBatch', '', 200, sheet);
    const batch = (await server.client.batches.list()).items[0]?.id ?? '';
    await check('getBatch', batch, 200);
    await post('raiseBatchBudget', batch, { budget: 2 });
    await post('retryBatch', batch, {});
    await post('cancelBatch', batch, {});
    const patch = [put('/label', 'Cistern')];
    world.model.script(patchTo('entity:tank', ...patch), ...scriptFor(GREENHOUSE));
    const system = (await server.run(blueprintTask(GREENHOUSE))).id;
    const changeOfTank = { changes: [{ key: 'entity:tank', revision: 1, patch }] };
    await post('requestBlueprintChange', system, {
      instruction: 'Rename it.',
      keys: ['entity:tank'],
    });
    await server.atRest(system);
    await check('getBlueprint', system, 200);
    await post('discardBlueprintProposal', system, {});
    await post('previewBlueprintEdit', system, changeOfTank);
    await post('editBlueprint', system, changeOfTank);
    await server.atRest(system);
    world.model.script();
    for (const { operationId, path } of api.routes.filter(({ method }) => method === 'get')) {
      if (path.includes('{id}/blueprint')) {
        await check(operationId, system, 200);
        continue;
      }
      if (operationId === 'followChanges' || operationId === 'getImage') continue;
      if (path.includes('/mcp-servers') || operationId === 'getBatch') continue;
      if (/^\/api\/v1\/(scenario|role|skill)s\//.test(path)) {
        await check(operationId, 'own', 200);
        continue;
      }
      await check(
        operationId,
        path.includes('{username}')
          ? 'admin'
          : path.includes('/knowledge-bases')
            ? document
            : [id, `${seqs[operationId]}`],
        NEED_PROVIDER.includes(operationId) ? 404 : 200,
      );
    }
    await check('approve', id, 200, { body: JSON.stringify(verdict) });
    await check('approve', id, 409, { body: JSON.stringify(verdict) });
    await check('getEvents', id, 200, { headers: { accept: 'text/event-stream' } });
    await check('getTask', id, 200);
    await check('createTask', '', 201, { body: JSON.stringify(harbourTask({ start: false })) });
    await check('forkTask', id, 201, { body: JSON.stringify({ start: false }) });
    await check('listForks', id, 200);
    const other = await on.server.unstarted();
    await check('startTask', other.id, 200);
    await check('cancelTask', other.id, 200);
    const reason = 'A lawsuit';
    await check('placeHold', other.id, 200, { body: JSON.stringify({ reason }) });
    await check('releaseHold', other.id, 200, { body: JSON.stringify({ holdId: 'h1', reason }) });
    await check('eraseTask', other.id, 200, { body: JSON.stringify({ reason }) });
    await check('getTask', other.id, 410);
    await check('listErasures', '', 200);
    await check('verifyLog', '', 200, { body: '{}' });
    await check('createBase', '', 201, { body: '{"name": "Tea"}' });
    await check('restoreBase', base.id, 200, { body: '{"version": 1}' });
    await check('changeBase', base.id, 200, { body: '{"readers": "everyone"}' });
    const documents = [{ title: 'Quay', text: 'It is paved.' }, {}];
    await check('addDocuments', base.id, 201, { body: JSON.stringify({ documents }) });
    await check('retryDocument', document, 200);
    await check('withdrawDocument', document, 200, { body: JSON.stringify({ reason }) });
    await check('listVerifications', '', 200);
    await check('testModel', '', 200, { body: '{}' });
    for (const name of NEED_DESTINATION) await post(name, 'slack', {}, 404);

    await check('eraseDocument', document, 200, { body: JSON.stringify({ reason }) });
    // Its stream never ends, so only its beginning can be read.
    const changes = server.client.followChanges(id);
    expect((await changes.next()).value).toEqual({ lists: true, task: true });
    await changes.return(undefined);
    unchecked.delete('followChanges');

    const send = (name: string, task: Task, body: object): Promise<void> =>
      check(name, task.id, 200, { body: JSON.stringify(body) });
    const outlined = await server.run(harbourTask({ confirmOutline: true }));
    await send('confirmOutline', outlined, {});
    const edit = async (name: string, body: (task: Task) => object): Promise<void> =>
      send(name, outlined, body(await server.atRest(outlined.id)));
    const first = ({ article }: Task): { sectionId?: string; revision?: number } => ({
      sectionId: article?.sections[0]?.id,
      revision: article?.sections[0]?.revision,
    });
    const findingOf = ({ article }: Task): string | undefined =>
      article?.findings.find(({ sentence }) => sentence !== null)?.id;
    await edit('rewriteSection', (task) => ({ ...first(task), instruction: 'Reorder it.' }));
    await edit('editOutline', ({ outline }) => ({ revision: outline?.revision, title: 'Marl' }));
    await edit('addSource', () => ({ title: 'Notes', text: 'Marl harbour has 2 piers.' }));
    await edit('removeSource', ({ sources }) => ({ sourceId: sources.at(-1)?.id }));
    await edit('editSection', (task) => ({ ...first(task), markdown: 'It cost 7 euros.' }));
    await edit('citePassage', (task) => ({
      findingId: findingOf(task),
      sourceId: task.sources[0]?.id,
      quote: 'cost 42 million euros',
    }));
    await edit('waiveFindings', (task) => ({ findingIds: [findingOf(task)], reason: 'Known.' }));
    await edit('restoreRevision', (task) => ({
      key: `section:${first(task).sectionId}`,
      revision: 1,
    }));
    await send('checkCitations', outlined, { claims: [{ claim: 'It rose.', source: 'It fell.' }] });
    const headers = { 'content-type': 'application/octet-stream' };
    await check('readSourceFile', '', 200, { body: 'It rose.', headers });
    await check('readDraftFile', '', 200, { body: 'It rose.', headers });
    const exported = await (await server.client.exports.download(outlined.id)).text();
    await check('importFile', outlined.id, 200, { body: `${exported}\nIt rose.`, headers });
    await check('uploadImage', outlined.id, 200, { body: pngOf(), headers });
    await check('editPlan', outlined.id, 200, { body: '{"title":"Tides"}' });
    for (const name of ['listChannels', 'getPlan', 'getPublication'])
      await check(name, outlined.id, 200);
    const picture = await server.client.publishing.uploadImage(outlined.id, pngOf());
    await check('getImage', [outlined.id, picture.name], 200);
    await check('skipDelivery', outlined.id, 409, { body: '{"channel":"file","reason":"Shut"}' });
    await server.atRest(outlined.id);
    await check('rebuildProjection', 'tasks', 202);
    await check('cancelProjectionBuild', 'erasures', 409);
    await check('checkProjection', 'timeline', 202);

    const page = JSON.stringify({ url: 'https://example.org/harbour', reason });
    const rule = { approvers: null, needed: 1, authorMay: true, submit: true };
    await check('setRule', 'article', 200, { body: JSON.stringify({ rule }) });
    const draft = await server.run();
    await send('applyRule', draft, {});
    await send('shareTask', draft, { sharedWith: ['admin'] });
    await send('reassignTask', draft, { owner: 'admin' });
    await send('submitTask', draft, { approvalId: draft.approval?.id });
    const comments = [{ text: 'When?' }];
    await send('approve', draft, {
      approvalId: draft.approval?.id,
      action: 'request_changes',
      comments,
    });
    await send('resolveComment', draft, { commentId: 'c1' });
    await check('withdrawUrl', '', 200, { body: page });
    await check('listFlaggedTasks', '', 200);
    const derived = await server.client.recall.derive(id, { target: 'answer', start: false });
    await post('deriveTask', id, { language: 'zh', start: false }, 201);
    await check('correctTask', id, 201);
    await check('listLinked', id, 200);
    await post('clearFlag', derived.id, { reason });

    const { username, password, visitor, client } = await addPersonWithPassword(server, 'mei', [
      'author',
    ]);
    const asMei = async (name: string, body: object, id = '', status = 200): Promise<void> => {
      const route = api.route(name);
      const response = await visitor.post(server.url + route.path.replace('{id}', id), body);
      const misfits = await api.misfits(route, response);
      expect([name, response.status, misfits]).toEqual([name, status, []]);
      unchecked.delete(name);
    };
    const [token] = (await client.access.listTokens()).items;
    await asMei('createToken', { name: 'Script', expiresAt: null }, '', 201);
    await asMei('revokeMyToken', {}, token?.id);
    await asMei('renameMe', { name: 'Mei' });
    await asMei('setPassword', { password });
    await asMei('startProviderSignIn', {}, '', 404);
    await asMei('signOut', {});
    await asMei('signIn', { username, password });
    const { url } = await server.client.access.issueLink(username);
    await asMei('signInByLink', { code: codeOf(url) });
    await check('addUser', '', 201, { body: '{"username": "li", "roles": ["auditor"]}' });
    await check('changeUser', 'li', 200, { body: '{"email": "li@example.com"}' });
    await check('issueLink', 'li', 200);
    await check('listUserTokens', username, 200);
    await check('revokeUserToken', [username, token?.id ?? ''], 200);
    expect([...unchecked]).toEqual([]);
  });
});
