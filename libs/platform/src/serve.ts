import { PRINTED_LINK_MINUTES, type SignInLink } from '#access';
import { adminTokenPath, type Settings } from '#config';
import { describeProcess } from './describe-process.js';
import { ALL_DUTIES, type Duties } from './duties.js';
import { startServer, type HttpServer } from './http-server.js';
import { runUntilTold } from './until-told.js';

export async function serve(settings: Settings, json: boolean, duties = ALL_DUTIES): Promise<void> {
  const server = await startServer(settings, duties);
  const announce = async (): Promise<string> => {
    // Users that cannot be read must not stop the server: ADMIN_TOKEN works without them.
    const link = settings.access.printsLink
      ? await server.linkToPrint(process.stdout.isTTY).catch(() => undefined)
      : undefined;
    return json ? JSON.stringify({ url: server.url }) : greeting(server, link, settings, duties);
  };
  await runUntilTold(announce, () => server.close());
}

// It says where the token is and never what it is, since this output ends up in logs.
function greeting(
  { url, site }: HttpServer,
  link: SignInLink | undefined,
  settings: Settings,
  duties: Duties,
): string {
  const { adminToken, dataDir } = settings;
  return [
    `Imprimatur is listening on ${url}`,
    ...describeProcess(settings, duties),
    `  Token:  ${adminToken ? 'as set in ADMIN_TOKEN' : `in ${adminTokenPath(dataDir)}`}`,
    `  API:    ${url}/openapi.json`,
    '',
    link
      ? `Sign in with this link. It works once, within ${PRINTED_LINK_MINUTES} minutes:\n  ${link.url}`
      : `Sign in at ${site}`,
    'For a new link, run "imprimatur users link".',
  ].join('\n');
}
