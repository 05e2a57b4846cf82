import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import fastify, { type LightMyRequestResponse } from 'fastify';
import { serveAdminUi } from './admin-ui.js';

const FILES = {
  'index.html': '<style nonce="__CSP_NONCE__"></style><meta nonce="__CSP_NONCE__">',
  'seal.svg': '<svg/>',
  'assets/main-a1.js': 'plain',
  'assets/main-a1.js.gz': 'gzip',
  'assets/main-a1.js.br': 'br',
  '../beside.txt': 'private',
};

describe('serving the admin UI', () => {
  const parent = mkdtempSync(join(tmpdir(), 'imprimatur-test-'));
  const folder = join(parent, 'admin');
  const server = fastify();
  const get = (url: string, headers = {}): Promise<LightMyRequestResponse> =>
    server.inject({ url, headers: { accept: 'text/html', ...headers } });
  beforeAll(() => serveAdminUi(server, folder));
  afterAll(() => rmSync(parent, { recursive: true }));

  it('says that it is not built, and serves it once it is', async () => {
    expect(await get('/')).toMatchObject({ statusCode: 503, body: expect.stringMatching(/build/) });
    mkdirSync(join(folder, 'assets'), { recursive: true });
    for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
    expect((await get('/', { accept: '*/*' })).statusCode).toBe(200);
  });

  it('gives every route the page, uncached, with a nonce of its own for styles alone', async () => {
    const paths = ['/', '/index.html', '/tasks/a.b?at=3', '/apiary', '/..%2fbeside.txt'];
    const nonces = new Set<string | undefined>();
    for (const path of paths) {
      const { headers, body } = await get(path);
      const policy = String(headers['content-security-policy']);
      const nonce = /style-src 'self' 'nonce-(.{24})';/.exec(policy)?.[1];
      expect(body).toBe(FILES['index.html'].replaceAll('__CSP_NONCE__', `${nonce}`));
      expect(policy).toMatch(/^default-src 'none'; script-src 'self';/);
      expect(headers['cache-control']).toBe('no-store');
      nonces.add(nonce);
    }
    expect(nonces.size).toBe(paths.length);
  });

  it.each(['br', 'gzip', undefined])('sends a hashed file for good, as %s', async (encoding) => {
    const { headers, body } = await get('/assets/main-a1.js', {
      'accept-encoding': encoding ?? '',
    });
    expect([body, headers['content-encoding']]).toEqual([encoding ?? 'plain', encoding]);
    expect(headers).toMatchObject({
      'cache-control': 'public, max-age=31536000, immutable',
      'content-type': expect.stringContaining('javascript'),
      vary: 'accept-encoding',
    });
  });

  it('lets no other file be kept, and has no page for the API or a missing file', async () => {
    expect((await get('/seal.svg')).headers['cache-control']).toBe('public, max-age=0');
    const missing = [get('/api/v2'), get('/assets/old.js'), get('/tasks', { accept: '*/*' })];
    expect((await Promise.all(missing)).map((one) => one.statusCode)).toEqual([404, 404, 404]);
  });
});
