import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run } from '../servers/binaries.js';
import { startServer } from '../servers/server.js';
import { connectTo, hasMysql, TestStore } from '../stores.js';
import type { Service } from './relay.js';

const WORDPRESS_DIR = process.env['WORDPRESS_DIR'] ?? '/usr/share/wordpress';
const SCRIPT = fileURLToPath(new URL('wordpress.php', import.meta.url));
const USER = 'newsroom';

export const hasWordpress = hasMysql && existsSync(join(WORDPRESS_DIR, 'wp-settings.php'));
if (!hasWordpress && process.env['REQUIRE_WORDPRESS']) {
  throw new Error(
    `REQUIRE_WORDPRESS is set, but there is no MySQL, or nothing in ${WORDPRESS_DIR}`,
  );
}

export interface StoredPost {
  readonly id: number;
  readonly status: string;
  readonly title: string;
  readonly content: string;
}

export interface Wordpress {
  readonly settings: { WORDPRESS_USERNAME: string; WORDPRESS_PASSWORD: string };
  readonly service: Service;
  /** From its database, so that nothing is hidden. */
  posts(): Promise<StoredPost[]>;
  /** Through its API, as the same user. */
  api<Shape>(route: string, body?: object): Promise<Shape>;
  stop(): Promise<void>;
}

/** The real thing, on the tests' MySQL. */
export async function startWordpress(): Promise<Wordpress> {
  const name = `imprimatur_test_${randomBytes(6).toString('hex')}`;
  const store = new TestStore('mysql', undefined, name);
  const { host, port, user, password: secret } = store.settings().mysql ?? {};
  const connection = await connectTo({ host, port, user, password: secret });
  await connection.query(`CREATE DATABASE ${name}`).finally(() => connection.end());

  let [site, password] = ['', ''];
  const server = await startServer('wordpress', {
    user: USER,
    stopSignal: 'SIGKILL',
    async prepare(folder, address) {
      site = `http://${address.host}:${address.port}`;
      mkdirSync(join(folder, 'wp-content'));
      const database = {
        DB_NAME: name,
        DB_USER: user,
        DB_PASSWORD: secret,
        DB_HOST: `${host}:${port}`,
      };
      const env = {
        ...process.env,
        ...database,
        WORDPRESS_DIR,
        SITE_FOLDER: folder,
        WP_HOME: site,
      };
      password = (await run('php', [SCRIPT, USER], { env })).stdout;
      const args = ['-d', 'opcache.enable_cli=1', '-S', new URL(site).host, '-t', folder, SCRIPT];
      return { command: 'php', args, options: { env } };
    },
    ping: () => fetch(`${site}/?rest_route=/wp/v2/posts`),
  });
  const authorization = `Basic ${btoa(`${USER}:${password}`)}`;
  return {
    settings: { WORDPRESS_USERNAME: USER, WORDPRESS_PASSWORD: password },
    async service({ method, url, headers: { host: _host, connection: _kept, ...headers }, body }) {
      const sent = method === 'POST' ? new Uint8Array(body) : null;
      const reply = await fetch(site + url, { method, headers, body: sent, redirect: 'manual' });
      return { status: reply.status, body: await reply.text() };
    },
    posts: () =>
      store.sql(
        "SELECT ID id, post_status status, post_title title, post_content content FROM wp_posts WHERE post_type = 'post'",
      ),
    async api<Shape>(route: string, body?: object) {
      const reply = await fetch(`${site}/?rest_route=/wp/v2/${route}`, {
        headers: { authorization, 'content-type': 'application/json' },
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
      });
      return (await reply.json()) as Shape;
    },
    async stop() {
      await server.stop();
      await store.remove();
    },
  };
}
