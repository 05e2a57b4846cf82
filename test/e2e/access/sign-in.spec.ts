import { describe, expect, it } from '@jest/globals';
import type { Account, Me, Page, SignInLink } from '#sdk';
import { ended, jsonOf } from '../../support/command-line.js';
import { addPersonWithPassword, codeOf, visitAs, Visitor } from '../../support/people.js';
import { refusal } from '../../support/problems.js';
import { sharedServer } from '../../support/shared-server.js';

describe('signing in', () => {
  const on = sharedServer('sqlite');
  const stranger = (): Visitor => new Visitor(on.server.url);
  const follow = (link: string, by = stranger()): Promise<Response> =>
    by.post('/auth/link', { code: codeOf(link) });

  it('prints a link that works once, and none into a log after that', async () => {
    const [link = ''] = await on.server.program.printed(/http\S+\/sign-in#\S+/);
    expect(link.startsWith(on.server.url)).toBe(true);
    expect(await on.world.store.logLength()).toBe(1);

    const answers = await Promise.all([follow(link), follow(link), follow(link)]);

    expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 401, 401]);
    const first = answers.find(({ ok }) => ok);
    expect(await first?.json()).toMatchObject({ actor: 'admin', roles: ['admin'] });
    expect(first?.headers.getSetCookie()[0]).toMatch(
      /^imprimatur_session=\w{64}; Max-Age=604800; Path=\/; HttpOnly; SameSite=Lax$/,
    );
    const { program } = await on.restart();
    await program.printed(/Sign in at http/);
    expect(program.stdout).not.toContain('#');
  });

  it('invites, lists and recovers from the command line', async () => {
    const users = (...args: string[]) => on.world.cli(['users', ...args]);
    const { link } = await jsonOf<{ link: SignInLink }>(
      users('add', 'Mei', '--roles', 'approver, author', '--name', '林美', '--json'),
    );
    const [again, listed, unknown] = await Promise.all([
      ended(users('link', 'mei'), 0),
      jsonOf<Page<Account>>(users('list', '--json')),
      ended(users('link', 'nobody'), 1),
    ]);

    expect(unknown.stderr).toBe('There is no such user.\n');
    expect(listed.items).toMatchObject([
      { actor: 'admin' },
      { actor: 'user:mei', name: '林美', roles: ['author', 'approver'], hasSignedIn: false },
    ]);
    expect(await refusal(follow(link.url), 401)).toMatch(/used or has expired/);
    const mei = stranger();
    expect(await (await follow(again.stdout.trim(), mei)).json()).toMatchObject({ name: '林美' });
    await mei.send('/me/password', { password: 'ｔｉｄａｌ cafe\u0301 潮汐' });
    const typed = { username: ' MEI ', password: 'tidal caf\u00e9 潮汐' };
    expect(await stranger().send('/auth/sign-in', typed)).toMatchObject({ via: 'password' });
  });

  it('answers alike for a wrong password, an unknown user and a disabled one', async () => {
    const { password } = await addPersonWithPassword(on.server, 'li', ['author']);
    const attempt = (username: string, typed: string): Promise<string> =>
      refusal(stranger().post('/auth/sign-in', { username, password: typed }), 401);

    const said = [await attempt('li', `${password}!`), await attempt('nobody', password)];
    await on.server.client.access.changeUser('li', { disabled: true });
    said.push(await attempt('li', password), await attempt('admin', ''));

    expect(new Set(said)).toEqual(new Set(['Wrong username or password.']));
  });

  it.each([
    ['disabled', 'ida', { disabled: true }],
    ['made an author', 'ivo', { roles: ['author'] }],
  ])('voids the links of an administrator who is %s, for good', async (_, issuer, changes) => {
    const { access } = on.server.client;
    await access.addUser({ username: issuer, roles: ['admin'] });
    const theirs = await visitAs(on.server, issuer);
    const invite = async (username: string): Promise<string> => {
      await access.addUser({ username, roles: ['author'] });
      return (await theirs.send<SignInLink>(`/users/${username}/link`)).url;
    };
    const [early, late] = [await invite(`${issuer}.early`), await invite(`${issuer}.late`)];
    await access.changeUser(issuer, { name: 'Renamed', roles: ['admin', 'author'] });
    expect((await follow(early)).status).toBe(200);

    expect((await on.server.post(`/users/${issuer}`, changes)).status).toBe(200);

    await refusal(follow(late), 401);
    await access.changeUser(issuer, { disabled: false, roles: ['admin'] });
    await refusal(follow(late), 401);
  });

  it('asks for the current password, and a change ends other sessions and links', async () => {
    const {
      username,
      password,
      visitor: elsewhere,
      client,
    } = await addPersonWithPassword(on.server, 'ola', ['author']);
    const here = stranger();
    await here.send('/auth/sign-in', { username, password });
    const { url } = await on.server.client.access.issueLink(username);
    const change = (current?: string): Promise<Response> =>
      here.post('/me/password', { current, password: 'another long phrase' });

    expect(await refusal(change(), 400)).toMatch(/^current/);
    expect(await refusal(change('a wrong guess'), 403)).toMatch(/wrong/);
    expect((await change(password)).status).toBe(200);

    expect((await here.fetch('/me')).status).toBe(200);
    await refusal(elsewhere.fetch('/me'), 401);
    await refusal(follow(url), 401);
    await refusal(stranger().post('/auth/sign-in', { username, password }), 401);
    expect(await client.access.me()).toMatchObject({ username });
  });

  it('takes a cookie in a POST only from its own origin, and a token from any', async () => {
    const admin = await visitAs(on.server, 'admin');
    const { port } = new URL(on.server.url);
    const before = await on.world.store.logLength();

    for (const origin of ['https://elsewhere.invalid', `http://127.0.0.1:${port}0`, 'null', '']) {
      for (const path of ['/me', '/auth/sign-out', '/auth/sign-in']) {
        expect(await refusal(admin.post(path, { name: 'X' }, { origin }), 403)).toMatch(/Origin/);
      }
    }
    const cookie = `imprimatur_session=${admin.cookies.get('imprimatur_session')}`;
    await refusal(
      fetch(`${on.server.url}/api/v1/me`, { method: 'POST', headers: { cookie } }),
      403,
    );

    expect(await on.world.store.logLength()).toBe(before);
    const origin = 'https://elsewhere.invalid';
    expect((await on.server.post('/me', { name: 'Root' }, { origin })).status).toBe(200);
    // As a proxy that asks for a password of its own would leave it.
    const behindProxy = await admin.fetch('/me', { headers: { authorization: 'Basic YTpi' } });
    expect(((await behindProxy.json()) as Me).name).toBe('Root');
  });

  it('lets nothing that the API says be cached, framed or sniffed', async () => {
    for (const answer of [on.server.fetch('/me'), stranger().fetch('/me')]) {
      expect(Object.fromEntries((await answer).headers)).toMatchObject({
        'cache-control': 'no-store',
        'content-security-policy': "default-src 'none';frame-ancestors 'none'",
        'x-content-type-options': 'nosniff',
      });
    }
  });
});
