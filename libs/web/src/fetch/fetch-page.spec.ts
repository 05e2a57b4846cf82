import { brotliCompressSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { parseSettings } from '#config';
import { LocalWeb, PUBLIC_ADDRESS, redirect } from '../../../../test/support/local-web.js';
import { LoopbackProxy } from '../../../../test/support/loopback-proxy.js';
import { Web } from '../web.js';

// Every fetch has the injected network, which can open no connection but to this file's servers.
describe('fetching a page', () => {
  let site: LocalWeb;
  beforeAll(async () => void (site = await LocalWeb.start()));
  beforeEach(() => {
    site.reset();
    site.routes.set('/page', (response) => response.end('The berth is open.'));
  });
  afterAll(() => site.close());

  async function fetched(url: string, env = {}, domains: string[] = []): Promise<string> {
    const web = new Web(parseSettings(env), (text) => text, site.network);
    const page = await web.fetch({ url, domains }, new AbortController().signal);
    return `${page.url} ${Buffer.from(page.bytes).toString()}`;
  }

  it('dials the address that it checked, whatever a second lookup would say', async () => {
    const answers = [[PUBLIC_ADDRESS], ['127.0.0.1']];
    site.addresses.set('marl.example', () => answers.shift() ?? []);
    expect(await fetched('http://mei:hush@marl.example/page#top')).toBe(
      'http://marl.example/page The berth is open.',
    );
    expect(site.dialled).toEqual([`${PUBLIC_ADDRESS}:80`]);
    expect(site.visits).toMatchObject([{ address: 'marl.example/page' }]);
    expect(JSON.stringify(site.visits)).not.toMatch(/authorization|hush/);
  });

  it.each([
    '127.0.0.1',
    '127.1',
    '2130706433',
    '0x7f000001',
    '0177.0.0.1',
    '127.0.0.1.',
    '０x7f.1',
    '0',
    '10.1.2.3',
    '172.16.0.9',
    '192.168.1.1',
    '169.254.1.1',
    '100.64.0.1',
    '198.18.0.1',
    '224.0.0.1',
    '255.255.255.255',
    '192.0.2.1',
    '[::1]',
    '[::]',
    '[::ffff:127.0.0.1]',
    '[::7f00:1]',
    '[fe80::1]',
    '[fd00::1]',
    '[fec0::1]',
    '[64:ff9b::a00:1]',
    '[2002:a00:1::]',
  ])('refuses the literal %s', async (host) => {
    await expect(fetched(`http://${host}/page`)).rejects.toThrow('is not a public address');
    expect(site.dialled).toEqual([]);
  });

  it('refuses a name if any of its addresses is private', async () => {
    site.addresses.set('marl.example', () => [PUBLIC_ADDRESS, '::ffff:10.0.0.1']);
    await expect(fetched('http://marl.example/page')).rejects.toThrow('FETCH_ALLOW_HOSTS');
    expect(site.dialled).toEqual([]);
  });

  it.each([
    ['http://10.0.0.1/page', 'is not a public address'],
    ['//inner.example/page', 'is not a public address'],
    ['ftp://marl.example/page', 'Only http:// and https://'],
  ])('does not follow a redirect to %s, even from an allowed host', async (location, why) => {
    site.addresses.set('inner.example', () => ['192.168.0.2']);
    site.routes.set('/go', redirect(location));
    const env = { FETCH_ALLOW_HOSTS: 'marl.example' };
    await expect(fetched('http://marl.example/go', env)).rejects.toThrow(why);
    expect(site.dialled).toEqual(['marl.example:80']);
  });

  it('follows five redirects within the domains, and no more', async () => {
    site.routes.set('/go', redirect('http://osk.example/page?utm_source=marl'));
    site.routes.set('/loop', redirect('/loop'));
    expect(await fetched('http://marl.example/go')).toMatch(/^http:\/\/osk.example\/page The/);
    await expect(fetched('http://marl.example/go', {}, ['marl.example'])).rejects.toThrow(
      "osk.example is outside the task's domains",
    );
    await expect(fetched('http://marl.example/loop')).rejects.toThrow('more than 5 times');
    expect(site.visits.filter(({ address }) => address.endsWith('/loop'))).toHaveLength(6);
  });

  it('fetches a private host that an operator allows, on the allowed port only', async () => {
    const env = { FETCH_ALLOW_HOSTS: '*.corp.example, 10.0.0.7:8080' };
    site.addresses.set('wiki.corp.example', () => ['10.0.0.8']);
    site.addresses.set('notcorp.example', () => ['10.0.0.8']);
    expect(await fetched('http://wiki.corp.example/page', env)).toContain('berth');
    expect(await fetched('http://10.0.0.7:8080/page', env)).toContain('berth');
    for (const host of ['10.0.0.7:8081', 'notcorp.example']) {
      await expect(fetched(`http://${host}/page`, env)).rejects.toThrow('not a public address');
    }
  });

  it('gives a proxy the checked address, and asks it for nothing that is refused', async () => {
    const proxy = await LoopbackProxy.before(site.port);
    try {
      site.detour = Number(proxy.address.split(':')[1]);
      site.addresses.set('inner.example', () => ['10.0.0.8']);
      site.routes.set('/go', redirect('http://inner.example/page'));
      const env = { HTTP_PROXY: 'http://mei:p%40ss@proxy.example:3128', NO_PROXY: '.near.example' };
      expect(await fetched('http://marl.example/page', env)).toContain('berth');
      await expect(fetched('http://marl.example/go', env)).rejects.toThrow('not a public address');
      const tunnel = { target: `${PUBLIC_ADDRESS}:80`, authorization: `Basic ${btoa('mei:p@ss')}` };
      expect(proxy.tunnels).toEqual([tunnel, tunnel]);

      site.detour = undefined;
      expect(await fetched('http://a.near.example/page', env)).toContain('berth');
      expect(site.dialled).toEqual(['proxy.example:3128', 'proxy.example:3128', tunnel.target]);
    } finally {
      await proxy.close();
    }
  });

  it.each([
    ['gzip', gzipSync],
    ['br', brotliCompressSync],
    ['identity', (text: string) => Buffer.from(text)],
  ])('counts the size of a page in %s once it is unpacked', async (encoding, pack) => {
    const env = { FETCH_MAX_BYTES: '5000' };
    for (const size of [5000, 5001]) {
      site.routes.set(`/${size}`, (response) => {
        response.writeHead(200, { 'content-encoding': encoding });
        response.end((pack as (text: string) => Buffer)('a'.repeat(size)));
      });
    }
    expect(await fetched('http://marl.example/5000', env)).toMatch(/ a{5000}$/);
    await expect(fetched('http://marl.example/5001', env)).rejects.toThrow('limit of 5000 bytes');
  });

  it('takes no error page, half page or endless page for the page', async () => {
    site.routes.set('/half', (response) => response.write('The', () => response.destroy()));
    site.routes.set('/endless', (response) => response.write('The'));
    await expect(fetched('http://marl.example/none')).rejects.toThrow('marl.example answered 404');
    await expect(fetched('http://marl.example/half')).rejects.toThrow(/aborted|hang up/);
    await expect(fetched('http://marl.example/endless', { WEB_TIMEOUT_MS: '80' })).rejects.toThrow(
      'No full answer within 80 ms',
    );
  });

  it('sends nothing in the clear for an https page', async () => {
    await expect(fetched('https://marl.example/page')).rejects.toThrow(/SSL|TLS|ECONNRESET/);
    expect([site.dialled, site.visits]).toEqual([[`${PUBLIC_ADDRESS}:443`], []]);
  });
});
