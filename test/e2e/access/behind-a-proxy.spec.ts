import { describe, expect, it } from '@jest/globals';
import { codeOf, Visitor } from '../../support/people.js';
import { refusal } from '../../support/problems.js';
import { sharedServer } from '../../support/shared-server.js';

const PUBLIC_URL = 'https://press.example';
const METRICS_TOKEN = 'a-scraper-0123456789';
const SETTINGS = { PUBLIC_URL, METRICS_TOKEN, TRUST_PROXY: '127.0.0.1', RATE_LIMIT: '300' };

/** Sends many at once, and counts the answers by status. */
async function tally(count: number, send: (n: number) => Promise<Response>): Promise<object> {
  const counts: Record<number, number> = {};
  for (const { status } of await Promise.all(Array.from({ length: count }, (_, n) => send(n)))) {
    counts[status] = (counts[status] ?? 0) + 1;
  }
  return counts;
}

// The addresses are only ever written in a header, as the proxy would write them.
describe('a server behind a proxy that ends TLS', () => {
  const on = sharedServer('sqlite', SETTINGS);
  const from = (address: string): Visitor =>
    new Visitor(on.server.url, { origin: PUBLIC_URL, 'x-forwarded-for': address });

  async function signedIn(username: string, address: string, password?: string): Promise<Visitor> {
    await on.server.client.access.addUser({ username, roles: ['author'], password });
    const visitor = from(address);
    const { url } = await on.server.client.access.issueLink(username);
    await visitor.send('/auth/link', { code: codeOf(url) });
    return visitor;
  }

  it('makes links, cookies and origin checks by PUBLIC_URL', async () => {
    const [link = ''] = await on.server.program.printed(/\S+\/sign-in#\S+/);
    const body = { code: codeOf(link) };
    expect(link).toMatch(/^https:\/\/press\.example\/sign-in#/);

    for (const origin of [on.server.url, 'http://press.example']) {
      const answer = from('192.0.2.1').post('/auth/link', body, { origin });
      expect(await refusal(answer, 403)).toContain(PUBLIC_URL);
    }
    const { headers } = await from('192.0.2.1').post('/auth/link', body);

    expect(headers.getSetCookie()[0]).toMatch(/^__Host-imprimatur_session=.*; Secure/);
    expect(headers.get('strict-transport-security')).toMatch(/^max-age=\d+$/);
    expect((await on.server.client.access.issueLink('admin')).url).toContain(PUBLIC_URL);
  });

  it('stops a guesser, but not the owner in her own browser or at another address', async () => {
    const right = { username: 'mei', password: 'the tide turns twice' };
    const hers = await signedIn('mei', '192.0.2.2', right.password);
    const guess = (): Promise<Response> =>
      from('192.0.2.2').post('/auth/sign-in', { ...right, password: 'a guess' });

    expect(await tally(14, guess)).toEqual({ 401: 10, 429: 4 });

    const refused = from('192.0.2.2').post('/auth/sign-in', right);
    expect(await refusal(refused, 429)).toMatch(/wrong passwords.*minutes/);
    expect(Number((await refused).headers.get('retry-after'))).toBeGreaterThan(600);
    expect((await hers.post('/auth/sign-in', right)).status).toBe(200);
    expect((await from('192.0.2.3').post('/auth/sign-in', right)).status).toBe(200);
  });

  it("limits each user's requests, and no one else's", async () => {
    const [busy, other] = [await signedIn('li', '192.0.2.4'), await signedIn('ola', '192.0.2.4')];

    expect(await tally(305, () => busy.fetch('/me'))).toEqual({ 200: 300, 429: 5 });

    expect((await other.fetch('/me')).status).toBe(200);
  });

  it('limits guesses at ADMIN_TOKEN by address, and never the health check', async () => {
    const ask = (address: string, token: string): Promise<Response> =>
      from(address).fetch('/me', { headers: { authorization: `Bearer ${token}` } });

    // A client can put what it likes before the address that the proxy adds.
    const counts = await tally(35, (n) => ask(`198.51.100.${n}, 192.0.2.5`, 'a-guess'));

    expect(counts).toEqual({ 401: 30, 429: 5 });
    await refusal(ask('192.0.2.5', on.server.token), 429);
    expect((await ask('192.0.2.6', on.server.token)).status).toBe(200);
    expect((await from('192.0.2.5').fetch(`${on.server.url}/healthz`)).status).toBe(200);
  });

  it('limits guesses at METRICS_TOKEN alike, and counts no scrape', async () => {
    const scrape = (address: string, token: string): Promise<Response> =>
      from(address).fetch(`${on.server.url}/metrics`, {
        headers: { authorization: `Bearer ${token}` },
      });

    expect(await tally(35, () => scrape('192.0.2.7', 'a-guess'))).toEqual({ 401: 30, 429: 5 });

    await refusal(scrape('192.0.2.7', METRICS_TOKEN), 429);
    expect(await tally(35, () => scrape('192.0.2.8', METRICS_TOKEN))).toEqual({ 200: 35 });
  });

  it('believes no forwarded address without TRUST_PROXY', async () => {
    await on.restart({ TRUST_PROXY: '' });
    expect(await tally(35, (n) => from(`192.0.2.${n}`).fetch('/me'))).toEqual({ 401: 30, 429: 5 });
  });
});
