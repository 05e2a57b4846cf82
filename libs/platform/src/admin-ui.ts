import { randomBytes } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

/** Hashed files are in `assets`. The few others, such as the icon, are beside the page. */
const FILE = /^\/(assets\/([\w-]+\/)*)?[\w-][\w.-]*\.\w+$/;

const policy = (nonce: string): string =>
  [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' data:",
    "font-src 'self'",
    "connect-src 'self'",
    "frame-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');

export const isForAdminUi = ({ is404, method, url }: FastifyRequest): boolean =>
  is404 && (method === 'GET' || method === 'HEAD') && !/^\/api([/?]|$)/.test(url);

/** Serves the built UI in `folder`. Its routes are the browser's, so each gets the one page. */
export async function serveAdminUi(server: FastifyInstance, folder: string): Promise<void> {
  await server.register(fastifyStatic, {
    root: folder,
    serve: false,
    preCompressed: true,
    suppressWarning: true,
  });
  // A hook, because a wildcard route would also catch the API's URLs that the router refuses.
  server.addHook('onRequest', async (request, reply) => {
    if (!isForAdminUi(request)) return undefined;
    const [path = ''] = request.url.split('?');
    const hashed = path.startsWith('/assets/');
    if (FILE.test(path) && !path.startsWith('/index.html') && (await isFile(join(folder, path)))) {
      void reply.header('vary', 'accept-encoding');
      return reply.sendFile(path, hashed ? { maxAge: '1y', immutable: true } : {});
    }
    const wantsPage = path === '/' || (!hashed && request.headers.accept?.includes('text/html'));
    return wantsPage ? sendPage(reply, folder) : undefined;
  });
}

const isFile = (path: string): Promise<boolean> =>
  stat(path).then(
    (found) => found.isFile(),
    () => false,
  );

// Read each time, so that it names the assets of a build that was made while the server ran.
async function sendPage(reply: FastifyReply, folder: string): Promise<FastifyReply> {
  const page = await readFile(join(folder, 'index.html'), 'utf8').catch(() => undefined);
  void reply.header('cache-control', 'no-store');
  if (page === undefined) {
    const advice = 'The admin UI is not built. Run "npm run build". The API works without it.\n';
    return reply.status(503).type('text/plain; charset=utf-8').send(advice);
  }
  const nonce = randomBytes(16).toString('base64');
  return reply
    .header('content-security-policy', policy(nonce))
    .type('text/html; charset=utf-8')
    .send(page.replaceAll('__CSP_NONCE__', nonce));
}
