import { posix } from 'node:path';
import ts from 'typescript';

/** Top to bottom, under the apps. A library may import only those in lower rows. */
const ROWS: readonly (readonly string[])[] = [
  ['platform'],
  ['operations', 'batches', 'monitoring'],
  ['evaluation', 'dossier', 'recall', 'mcp-server'],
  ['writing', 'blueprint', 'audit', 'notices'],
  ['catalog', 'publishing'],
  ['task-api', 'citations', 'knowledge', 'mcp', 'redis', 'research'],
  ['engine'],
  ['tasks', 'models', 'tools'],
  ['access'],
  ['rest'],
  ['documents', 'retrieval', 'web'],
  ['projections', 'outbound', 'manuscript'],
  ['event-log'],
  ['database'],
  ['config'],
  ['text'],
  ['errors'],
];

/** The client runs in other people's programs, so it stands apart from the rows. */
const SDK = 'sdk';
const ADMIN = 'apps/admin/';

export const LIBRARIES: readonly string[] = [...ROWS.flat(), SDK];

const rowOf = (library: string): number => ROWS.findIndex((row) => row.includes(library));

/** What is wrong with the imports of a file in `apps/` or `libs/`. `path` is from the root. */
export function violations(path: string, source: string): string[] {
  return ts.preProcessFile(source, true, true).importedFiles.flatMap(({ fileName }) => {
    const fault = faultOf(path, fileName);
    return fault === undefined ? [] : [`${path} imports ${fileName}: ${fault}`];
  });
}

function faultOf(path: string, specifier: string): string | undefined {
  const [kind, name = ''] = path.split('/');
  const home = `${kind}/${name}/`;
  if (specifier.startsWith('.')) {
    const homes = path.endsWith('.spec.ts') ? [home, 'test/support/'] : [home];
    const target = posix.join(posix.dirname(path), specifier);
    // The sample sources are the command line's too.
    if (home === ADMIN) homes.push('docs/samples/');
    return homes.some((folder) => target.startsWith(folder)) ? undefined : `it leaves ${home}`;
  }
  if (specifier.startsWith('@event-driven-io/')) {
    return home === 'libs/event-log/' ? undefined : 'Emmett belongs in libs/event-log';
  }
  if (!specifier.startsWith('#')) return undefined;

  const library = specifier.slice(1);
  if (home === ADMIN) return library === SDK ? undefined : 'the admin UI sees only the SDK';
  // A spec drives its library from outside, as the commands above it do.
  if (path.endsWith('.spec.ts') && library !== SDK) return undefined;
  if (library === SDK || home === `libs/${SDK}/`) return 'the SDK stands apart';
  const ownRow = kind === 'apps' ? -1 : rowOf(name);
  return rowOf(library) > ownRow ? undefined : 'that is not in a lower row';
}
