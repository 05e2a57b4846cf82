import { hash } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { beforeAll, describe, expect, it } from '@jest/globals';
import { ImprimaturClient, type CreatedApiToken, type Role } from '#sdk';
import { downloaded, unzipped } from '../../support/dossiers.js';
import { eventually } from '../../support/eventually.js';
import {
  addPerson,
  addPersonWithPassword,
  visitAs,
  type TestPerson,
} from '../../support/people.js';
import { refusal } from '../../support/problems.js';
import { sharedServer } from '../../support/shared-server.js';
import { oneDialect } from '../../support/stores.js';
import type { Server } from '../../support/world.js';

type Headers = Record<string, string>;

const byToken = ({ token }: { token: string }): Headers => ({ authorization: `Bearer ${token}` });
const byCookie = ({ visitor }: Pick<TestPerson, 'visitor'>): Headers => ({
  cookie: `imprimatur_session=${visitor.cookies.get('imprimatur_session')}`,
});

describe.each(oneDialect)('credentials in two processes on %s', (dialect) => {
  const on = sharedServer(dialect);
  let other: Server;
  let taskId: string;
  let count = 0;
  beforeAll(async () => {
    other = await on.world.serve();
    taskId = (await other.unstarted()).id;
  });

  const someone = (roles: Role[] = ['auditor']): Promise<TestPerson> =>
    addPerson(on.server, `person${++count}`, roles);
  const ask = (path: string, headers: Headers): Promise<Response> =>
    fetch(`${other.url}/api/v1${path}`, { headers });
  const change = ({ username }: TestPerson, changes: object): Promise<unknown> =>
    on.server.client.access.changeUser(username, changes);
  const revoke = async ({ username, client }: TestPerson): Promise<unknown> => {
    const [token] = (await client.access.listTokens()).items;
    return on.server.client.access.revokeToken(token?.id ?? '', username);
  };

  /** On the other process. The result waits for a text, and rejects if the stream is cut first. */
  async function stream(headers: Headers): Promise<(text: string) => Promise<void>> {
    const response = await ask(`/tasks/${taskId}/events`, {
      ...headers,
      accept: 'text/event-stream',
    });
    if (!response.ok) throw new Error(await response.text());
    return async (text) => {
      let seen = '';
      for await (const part of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
        if ((seen += part).includes(text)) return;
      }
    };
  }

  it.each<[string, (one: TestPerson) => Headers, (one: TestPerson) => Promise<unknown>, number]>([
    ['revoking a token', byToken, revoke, 401],
    ["disabling a token's user", byToken, (one) => change(one, { disabled: true }), 401],
    ["disabling a session's user", byCookie, (one) => change(one, { disabled: true }), 401],
    ['taking a role away', byCookie, (one) => change(one, { roles: ['author'] }), 403],
    ['signing out', byCookie, ({ visitor }) => visitor.send('/auth/sign-out'), 401],
    [
      'a new password',
      byCookie,
      (one) => one.visitor.send('/me/password', { password: 'a new long phrase' }),
      401,
    ],
  ])('%s holds at once, and cuts an open stream', async (_, credential, act, status) => {
    const person = await someone();
    const headers = credential(person);
    const waitFor = await stream(headers);

    await act(person);

    await refusal(ask('/erasures', headers), status);
    await expect(waitFor('never sent')).rejects.toThrow('terminated');
  });

  it("leaves open the streams of the user's other credentials", async () => {
    const person = await someone();
    const [kept, cut] = [await stream(byCookie(person)), await stream(byToken(person))];

    await change(person, { name: 'Renamed' });
    await revoke(person);

    await expect(cut('never sent')).rejects.toThrow('terminated');
    await on.server.client.audit.placeHold(taskId, { reason: 'Still listening' });
    await kept('Still listening');
  });

  it('cuts a stream when its token expires', async () => {
    // A slow machine gets longer to open the stream in.
    let lifeMs = 500;
    const [token, waitFor] = await eventually('a stream to open in time', async () => {
      const expiresAt = new Date(Date.now() + (lifeMs *= 2)).toISOString();
      return on.server.client.access
        .createToken({ name: 'Brief', expiresAt })
        .then(async (made) => [made, await stream(byToken(made))] as const)
        .catch(() => undefined);
    });

    await expect(waitFor('never sent')).rejects.toThrow('terminated');

    expect(await refusal(ask('/me', byToken(token)), 401)).toBe('The token is expired.');
  });

  it('cuts a command whose body is still arriving', async () => {
    const person = await someone(['author']);
    const headers = { ...byToken(person), 'content-type': 'application/json' };
    const upload = request(`${other.url}/api/v1/tasks`, { method: 'POST', headers });
    const cut = once(upload, 'error');
    await new Promise((resolve) => upload.write('{"brief": ', resolve));
    await ask('/me', headers);

    await revoke(person);

    expect(await cut).toMatchObject([{ code: 'ECONNRESET' }]);
  });

  it('gives a token no more than its user has, then or now, and no way to make another', async () => {
    const person = await someone(['author', 'auditor']);
    const { visitor } = person;
    const narrow = await visitor.send<CreatedApiToken>('/me/tokens', {
      name: 'A',
      roles: ['auditor'],
    });
    const { access } = new ImprimaturClient({ url: other.url, token: narrow.token });

    expect((await access.me()).roles).toEqual(['auditor']);
    await expect(access.createToken({ name: 'B' })).rejects.toMatchObject({ status: 403 });
    await refusal(visitor.post('/me/tokens', { name: 'C', roles: ['admin'] }), 403);
    await refusal(ask('/me', byToken({ token: narrow.token.replace(/.{8}$/, '00000000') })), 401);
    await change(person, { roles: ['author', 'approver'] });
    expect((await person.client.access.me()).roles).toEqual(['author']);
    await expect(access.me()).rejects.toMatchObject({ status: 403 });
  });

  it('brings back tokens, but not sessions, with a user who is enabled again', async () => {
    const person = await someone();
    await change(person, { disabled: true });
    await change(person, { disabled: false });

    expect((await ask('/me', byToken(person))).status).toBe(200);
    await refusal(ask('/me', byCookie(person)), 401);
  });

  it('keeps secrets out of the store, and hashes out of answers, replays and dossiers', async () => {
    const person = await addPersonWithPassword(on.server, 'guarded', ['admin']);
    const { id } = await person.server.unstarted();
    const { store } = on.world;
    const rows = await Promise.all(
      (await store.tables()).map((t) => store.sql(`SELECT * FROM ${t}`)),
    );
    const stored = JSON.stringify(rows) + on.server.program.stdout + on.server.program.stderr;
    const secrets = [person.password, person.token.slice(-64), ...person.visitor.cookies.values()];
    expect(secrets.filter((secret) => stored.includes(secret))).toEqual([]);

    const events = await store.sql<{ payload: string }>(
      "SELECT payload FROM event_log WHERE stream_id LIKE 'access/%'",
    );
    const hashes = events.flatMap(({ payload }) => /"hash":"([^"]+)"/.exec(payload)?.[1] ?? []);
    const paths = ['/me', '/me/tokens', '/users', '/people', `/tasks/${id}/replay`];
    const said = await Promise.all(
      paths.map(async (path) => (await person.server.fetch(path)).text()),
    );
    const files = await unzipped(await downloaded(person.server, `/tasks/${id}/dossier`));
    const dossier = [...files.values()].join();
    expect(dossier).toContain(person.actor);
    expect(hashes.length).toBeGreaterThanOrEqual(3);
    expect(hashes.filter((one) => (said.join() + dossier).includes(one))).toEqual([]);
  });

  // Last, because it spoils the store.
  it('grants nothing on a row that SQL has added, and still lets ADMIN_TOKEN in', async () => {
    const person = await someone(['author']);
    const admin = await visitAs(on.server, 'admin');
    const payload = JSON.stringify({ username: person.username, roles: ['admin'] });
    await on.world.store.sql(
      `INSERT INTO event_log (id, stream_id, seq, ts, type, payload, metadata, digest, mac)
       SELECT ?, stream_id, seq + 1, ts, 'user/changed', ?, metadata, ?, mac
       FROM event_log WHERE stream_id = 'access/users' ORDER BY seq DESC LIMIT 1`,
      [(await on.world.store.logLength()) + 1, payload, hash('sha256', payload)],
    );

    for (const headers of [byCookie(person), byCookie({ visitor: admin })]) {
      expect(await refusal(ask('/users', headers), 500)).toMatch(/changed outside Imprimatur/);
    }
    expect(JSON.stringify(await other.client.audit.verifyLog())).toContain('access/users');
  });
});
