import { once } from 'node:events';
import { PRINTED_LINK_MINUTES, type SignInLink } from '#access';
import { adminTokenPath, type Endpoints, type Settings } from '#config';
import { startServer, type HttpServer } from './http-server.js';

/** Serves until SIGINT or SIGTERM, then lets work in flight finish. */
export async function serve(settings: Settings, json: boolean): Promise<void> {
  const server = await startServer(settings);
  const signals = new AbortController();
  const told = ['SIGINT', 'SIGTERM'].map((name) => once(process, name, signals).catch(() => []));
  // Users that cannot be read must not stop the server: ADMIN_TOKEN works without them.
  const link = settings.access.printsLink
    ? await server.linkToPrint(process.stdout.isTTY).catch(() => undefined)
    : undefined;
  console.log(json ? JSON.stringify({ url: server.url }) : greeting(server, link, settings));
  await Promise.race(told);
  // With no listener left, a second signal ends the process at once.
  signals.abort();
  const closed = server.close();
  console.error('Stopping, once the calls in flight are logged. Signal again to stop at once.');
  await closed;
}

// It says where the token is and never what it is, since this output ends up in logs.
function greeting(
  { url, site }: HttpServer,
  link: SignInLink | undefined,
  { mysql, dataDir, adminToken, model }: Settings,
): string {
  const store = mysql
    ? `MySQL, ${mysql.database} at ${mysql.host}:${mysql.port}`
    : `SQLite, in ${dataDir}`;
  const writer = model.endpoint
    ? describeModels(model.endpoint)
    : 'the built-in extractive writer (set LLM_API_BASE and LLM_MODEL_STRONG to use a model)';
  return [
    `Imprimatur is listening on ${url}`,
    `  Store:  ${store}`,
    `  Writer: ${writer}`,
    `  Token:  ${adminToken ? 'as set in ADMIN_TOKEN' : `in ${adminTokenPath(dataDir)}`}`,
    `  API:    ${url}/openapi.json`,
    '',
    link
      ? `Sign in with this link. It works once, within ${PRINTED_LINK_MINUTES} minutes:\n  ${link.url}`
      : `Sign in at ${site}`,
    'For a new link, run "imprimatur users link".',
  ].join('\n');
}

function describeModels({ strong, fast }: Endpoints): string {
  if (strong.baseUrl !== fast.baseUrl) {
    return `${strong.model} at ${strong.baseUrl} and ${fast.model} at ${fast.baseUrl}`;
  }
  return `${[...new Set([strong.model, fast.model])].join(' and ')} at ${strong.baseUrl}`;
}
