import { statSync } from 'node:fs';
import { beforeAll, describe, expect, it } from '@jest/globals';
import { adminTokenPath } from '#config';
import type { Role } from '#sdk';
import { ApiDescription, type Route } from '../../support/api-description.js';
import { addPerson } from '../../support/people.js';
import { NO_TASK, refusal } from '../../support/problems.js';
import { sharedServer } from '../../support/shared-server.js';

const ROLES: Role[] = ['author', 'approver', 'auditor', 'admin'];
const OPEN = [
  'health',
  'readiness',
  'signIn',
  'signInByLink',
  'signOut',
  'getProvider',
  'startProviderSignIn',
  'finishProviderSignIn',
];

/** Written out, and not read from the document, so that a change to a route shows here. */
const ALLOWED: [Role[], string[]][] = [
  [
    ['author', 'approver', 'auditor', 'admin'],
    [
      'getMe renameMe setPassword listMyTokens createToken revokeMyToken listPeople',
      'listTargets listTasks listApprovals getTask getEvents getTimeline getReplay getDiff',
      'getMoments getSpans getModel getSource getStanding listRules followChanges',
      'listDocumentUses listUrlUses listFlaggedTasks',
      'listLinked listForks listRevisions compareRevisions exportTask',
      'listChannels getPlan getPublication getPreview getImage',
      'listBatches getBatch exportTaskList',
      'listBlueprints getBlueprintContracts getBlueprint listBlueprintVersions',
      'compareBlueprintVersions exportBlueprint',
      'listBases getBase getBaseHistory searchBase',
      'listDocuments getDocument listChunks getDocumentFile',
    ],
  ],
  [
    ['author', 'approver', 'admin'],
    [
      'approve editOutline editSection rewriteSection addSource removeSource waiveFindings',
      'citePassage restoreRevision checkCitations readSourceFile clearFlag importFile',
      'editPlan uploadImage skipDelivery',
      'previewBlueprintEdit editBlueprint requestBlueprintChange discardBlueprintProposal',
    ],
  ],
  [['author', 'admin'], ['createTask startTask cancelTask retryTask confirmOutline forkTask']],
  [
    ['author', 'admin'],
    ['submitTask resolveComment reassignTask shareTask correctTask deriveTask readDraftFile'],
  ],
  [['approver', 'admin'], ['withdrawUrl']],
  [
    ['author', 'admin'],
    ['getBatchTemplate previewBatch createBatch raiseBatchBudget retryBatch cancelBatch'],
  ],
  [
    ['author', 'admin'],
    ['createBase changeBase restoreBase addDocuments retryDocument withdrawDocument'],
  ],
  [
    ['auditor', 'admin'],
    [
      'getCalls getToolCalls getDossier getRegister getRetention listErasures',
      'getCall getToolCall getPrompts getFigures listVerifications',
      'exportCatalog exportSkill getCatalogChoices previewRole listPromptVersions',
      'getCheckpoint verifyLog listProjections',
      'listNotices listNoticeDestinations',
    ],
  ],
  [
    ['admin'],
    [
      'listUsers addUser changeUser issueLink listUserTokens revokeUserToken',
      'importCatalog importSkill tryRole',
      'retryNotice testNoticeDestination',
      'testModel setRule applyRule eraseDocument',
      'getMcpSettings listMcpServers getMcpServer getMcpHistory addMcpServer changeMcpServer',
      'deleteMcpServer testMcpServer syncMcpServer confirmMcpTool revokeMcpTool',
      'placeHold releaseHold eraseTask rebuildProjection checkProjection cancelProjectionBuild',
    ],
  ],
];

for (const name of ['Scenario', 'Role', 'Skill']) {
  ALLOWED.push(
    [['auditor', 'admin'], [`list${name}s get${name} get${name}History compare${name}`]],
    [['admin'], [`create${name} change${name} restore${name} delete${name}`]],
  );
}

const expected = ALLOWED.flatMap(([roles, lines]) =>
  lines.flatMap((line) => line.split(' ')).map((name) => ({ name, roles })),
);

/** It names nothing that exists, so a caller who is let in changes nothing. */
const pathOf = ({ path }: Route): string => path.replaceAll(/{\w+}/g, NO_TASK);

describe('access to the API', () => {
  const on = sharedServer('sqlite');
  let api: ApiDescription;
  let guarded: Route[];
  beforeAll(async () => {
    api = await ApiDescription.of(on.server.url);
    guarded = api.routes.filter(({ operationId }) => !OPEN.includes(operationId));
  });

  it('has every route in the table, once', () => {
    const listed = [...OPEN, ...expected.map(({ name }) => name)];
    expect(api.routes.map(({ operationId }) => operationId).sort()).toEqual(listed.sort());
  });

  it('opens only the health checks, the description and signing in', async () => {
    const open = api.routes.filter(({ security }) => security?.length === 0);
    expect(open.map(({ operationId }) => operationId).sort()).toEqual(OPEN.toSorted());
    for (const { method, path } of [...open, { method: 'get', path: '/openapi.json' }]) {
      expect(path).toMatch(/^\/(\w+z|openapi\.json|api\/v1\/auth\/.+)$/);
      const { status } = await fetch(on.server.url + path, { method, redirect: 'manual' });
      expect([path, status === 401 || status === 403]).toEqual([path, false]);
    }
  });

  it.each(ROLES)('lets %s call just what the table says', async (role) => {
    const { visitor } = await addPerson(on.server, `only-${role}`, [role]);
    const admitted: string[] = [];
    for (const route of guarded) {
      const response = await visitor.fetch(on.server.url + pathOf(route), { method: route.method });
      await response.body?.cancel();
      expect([route.path, response.status === 401 || response.status >= 500]).toEqual([
        route.path,
        false,
      ]);
      if (response.status !== 403) admitted.push(route.operationId);
    }
    const theirs = expected.filter(({ roles }) => roles.includes(role)).map(({ name }) => name);
    expect(admitted.sort()).toEqual(theirs.sort());
  });

  it('refuses a missing or wrong credential on every other route', async () => {
    const { url, token } = on.server;
    const before = await on.world.store.logLength();
    const wrong: Record<string, string>[] = [
      {},
      ...['Bearer', `Bearer ${token}0`, `Basic ${token}`].map((one) => ({ authorization: one })),
      { cookie: `imprimatur_session=${token}`, origin: url },
    ];

    for (const route of guarded) {
      for (const headers of wrong) {
        const answer = fetch(url + pathOf(route), { method: route.method, headers });
        expect(await refusal(answer, 401)).toMatch(/token|session/);
        expect((await answer).headers.get('www-authenticate')).toBe('Bearer');
      }
    }
    expect(await on.world.store.logLength()).toBe(before);
  });

  it('keeps the token in a file that only its owner can read, and never prints it', () => {
    const { program, token } = on.server;
    expect(statSync(adminTokenPath(on.world.store.dataDir)).mode & 0o777).toBe(0o600);
    expect(program.stdout + program.stderr).not.toContain(token);
  });
});
