import { statSync } from 'node:fs';
import { beforeAll, describe, expect, it } from '@jest/globals';
import { adminTokenPath } from '#config';
import { ApiDescription } from '../../support/api-description.js';
import { refusal } from '../../support/problems.js';
import { sharedServer } from '../../support/shared-server.js';

describe('access to the API', () => {
  const on = sharedServer('sqlite');
  let api: ApiDescription;
  beforeAll(async () => {
    api = await ApiDescription.of(on.server.url);
  });

  it('opens only the health checks and the description', async () => {
    const open = api.routes.filter(({ security }) => security?.length === 0);
    expect(open.map(({ path }) => path)).toEqual(['/healthz', '/readyz']);
    for (const path of ['/healthz', '/readyz', '/openapi.json']) {
      expect((await fetch(on.server.url + path)).status).toBe(200);
    }
  });

  it('refuses a missing or wrong token on every other route', async () => {
    const { url, token } = on.server;
    const { id } = await on.server.unstarted();
    const before = await on.world.store.logLength();
    const guarded = api.routes.filter(({ security }) => security === undefined);
    const wrong = ['Bearer', `Bearer ${token}0`, `Bearer ${token.slice(1)}`, `Basic ${token}`];
    expect(guarded).toHaveLength(api.routes.length - 2);

    for (const { method, path } of guarded) {
      for (const headers of [{}, ...wrong.map((authorization) => ({ authorization }))]) {
        const answer = fetch(url + path.replace('{id}', id), { method, headers });
        expect(await refusal(answer, 401)).toMatch(/token/);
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
