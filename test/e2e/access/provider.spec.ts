import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import type { Me } from '#sdk';
import { CLIENT_SECRET, IdentityProvider } from '../../support/identity-provider.js';
import type { ProviderAccount } from '../../support/identity-provider.js';
import { LoopbackProxy } from '../../support/loopback-proxy.js';
import { visitAs, Visitor } from '../../support/people.js';
import { refusal } from '../../support/problems.js';
import { World, type Server } from '../../support/world.js';

const verified = (sub: string, email: string): ProviderAccount => ({
  sub,
  email,
  email_verified: true,
});

describe('signing in through OpenID Connect', () => {
  let world: World;
  let server: Server;
  let provider: IdentityProvider;
  let proxy: LoopbackProxy;
  beforeAll(async () => {
    [world, provider] = [await World.create('sqlite'), await IdentityProvider.start()];
    proxy = await LoopbackProxy.before(provider.port);
    server = await world.serve({
      ...provider.settings,
      HTTP_PROXY: proxy.address,
      SIGN_IN_LINK: 'never',
    });
    provider.register(server.url);
  });
  afterAll(() => Promise.all([world.close(), proxy.close(), provider.close()]));

  const add = (username: string): Promise<unknown> =>
    server.client.access.addUser({ username, email: `${username}@marl.test`, roles: ['author'] });

  /** Goes to the provider, and resolves to the URL that it sends the browser back to. */
  async function travel(by: Visitor, as: ProviderAccount | null, start = {}): Promise<string> {
    provider.next = as;
    let { url } = await by.send<{ url: string }>('/auth/provider', start);
    const there = new Visitor(new URL(url).origin);
    while (!url.startsWith(server.url)) {
      url = new URL((await there.fetch(url)).headers.get('location') ?? '?', url).href;
    }
    return url;
  }

  async function arrive(by: Visitor, callback: string): Promise<[to: string, as?: string]> {
    const to = (await by.fetch(callback)).headers.get('location')?.replace(server.url, '') ?? '';
    return [to, ((await (await by.fetch('/me')).json()) as Me).username];
  }

  async function signIn(
    as: ProviderAccount | null,
    start = {},
    by = new Visitor(server.url),
  ): Promise<[to: string, as?: string]> {
    return arrive(by, await travel(by, as, start));
  }

  it('prints no link, even at first, when told never to', async () => {
    await server.program.printed(/Sign in at/);
    expect(server.program.stdout).not.toContain('#');
  });

  it('admits a user by a verified address, through the proxy, at the page asked for', async () => {
    await add('mei');
    const by = new Visitor(server.url);
    const returnTo = '/tasks?q=%E6%BD%AE#top';

    const arrival = await signIn(verified('1', 'Mei@Marl.test'), { returnTo }, by);

    expect(arrival).toEqual([returnTo, 'mei']);
    expect(await (await by.fetch('/me')).json()).toMatchObject({
      via: 'provider',
      connected: true,
    });
    expect(await server.client.access.getProvider()).toEqual({ label: 'Marl ID' });
    expect(proxy.tunnels[0]?.target).toBe(`127.0.0.1:${provider.port}`);
    const password = 'one that would outlast her leaving';
    expect(await refusal(by.post('/me/password', { password }), 403)).toMatch(/link/);
  });

  it('goes by the subject from then on, until an administrator unties it', async () => {
    await add('li');
    await signIn(verified('2', 'li@marl.test'));
    const heir = verified('3', 'li@marl.test');

    expect(await signIn(verified('2', 'married@marl.test'))).toEqual(['/', 'li']);
    expect(await signIn(heir)).toEqual(['/?provider_error=stranger', undefined]);
    await server.client.access.changeUser('li', { connected: false });
    expect(await signIn(heir)).toEqual(['/', 'li']);
  });

  it('gives a stranger, an unverified address and a disabled user nothing', async () => {
    await Promise.all([add('ola'), add('gone')]);
    await server.client.access.changeUser('gone', { disabled: true });
    const before = await world.store.logLength();

    for (const account of [
      verified('4', 'stranger@marl.test'),
      { sub: '5', email: 'ola@marl.test', email_verified: false },
      { sub: '6', email: 'ola@marl.test' },
      { sub: 'ola' },
      verified('7', 'gone@marl.test'),
    ]) {
      expect(await signIn(account)).toEqual(['/?provider_error=stranger', undefined]);
    }
    expect(await signIn(null)).toEqual(['/?provider_error=failed', undefined]);
    expect(await world.store.logLength()).toBe(before);
  });

  it('takes an answer only once, and only in the browser that asked', async () => {
    await add('ida');
    const [asker, other] = [new Visitor(server.url), new Visitor(server.url)];
    const callback = await travel(asker, verified('8', 'ida@marl.test'));
    const copy = new Visitor(server.url);
    for (const [name, value] of asker.cookies) copy.cookies.set(name, value);

    expect(await arrive(other, callback)).toEqual(['/?provider_error=expired', undefined]);
    await other.send('/auth/provider');
    expect(await arrive(other, callback)).toEqual(['/?provider_error=failed', undefined]);
    expect(await arrive(asker, callback)).toEqual(['/', 'ida']);
    expect(await arrive(copy, callback)).toEqual(['/?provider_error=failed', undefined]);
  });

  it('lets someone who is signed in connect an account that no one else has', async () => {
    await Promise.all([add('bo'), add('cy')]);
    const [start, account] = [{ connect: true, returnTo: '/account' }, { sub: '9' }];

    expect(await signIn(account, start, await visitAs(server, 'bo'))).toEqual(['/account', 'bo']);
    expect(await signIn(account)).toEqual(['/', 'bo']);
    const second = await signIn(account, start, await visitAs(server, 'cy'));
    expect(second).toEqual(['/account?provider_error=taken', 'cy']);
    await refusal(new Visitor(server.url).post('/auth/provider', start), 401);
  });

  it.each(['https://elsewhere.invalid/', '//elsewhere.invalid', '/\\elsewhere.invalid', '/\t/a'])(
    'will not return to %j',
    async (returnTo) => {
      const answer = new Visitor(server.url).post('/auth/provider', { returnTo });
      expect(await refusal(answer, 400)).toMatch(/^returnTo/);
    },
  );

  it('keeps the client secret to itself, and says so when the provider is away', async () => {
    expect(await refusal(server.fetch(`/${CLIENT_SECRET}`), 404)).toContain('[redacted]');
    const issuer = `${provider.settings['OIDC_ISSUER']}/nothing`;
    const lost = await world.serve({ ...provider.settings, OIDC_ISSUER: issuer });

    expect(await refusal(lost.post('/auth/provider', {}), 503)).toMatch(/provider/);
    await lost.program.printed(/Signing in failed: .*status/);
    expect(server.program.stderr + lost.program.stderr).not.toContain('canary');
  });
});
