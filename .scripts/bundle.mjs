// Joins the compiled programs and their dependencies into a few files, under the current folder.
// Finding and loading thousands of modules one by one would be most of what a command costs.
import { cpSync } from 'node:fs';
import { relative } from 'node:path';
import { build } from 'rolldown';
import { licences } from './licences.mjs';

const FOLDER = 'dist/programs';
const OURS = /[\\/]dist[\\/](apps|libs)[\\/][\w-]+[\\/]src[\\/]/;

/**
 * A module finds its prompts and data beside itself, so it keeps the URL that it had.
 * @type {import('rolldown').Plugin}
 */
const keepModuleUrls = {
  name: 'keep-module-urls',
  transform: {
    filter: { id: OURS, code: 'import.meta.url' },
    handler(code, id) {
      const path = JSON.stringify(relative(FOLDER, id).replaceAll('\\', '/'));
      return code.replaceAll('import.meta.url', `new URL(${path}, import.meta.url).href`);
    },
  },
};

await build({
  input: {
    cli: 'dist/apps/cli/src/main.js',
    server: 'dist/apps/server/src/main.js',
    worker: 'dist/apps/worker/src/main.js',
    // Started by those three, as processes or threads. The package holds no other script.
    parser: 'dist/libs/documents/src/workers/main.js',
    'embedded-index': 'dist/libs/retrieval/src/embedded/worker.js',
    'milvus-index': 'dist/libs/retrieval/src/milvus/worker.js',
    'source-search': 'dist/libs/writing/src/research/search-worker.js',
    'sqlite-scan': 'dist/libs/database/src/sqlite/scan-worker.js',
  },
  platform: 'node',
  // Native code has to stay in its package, and Emmett states no licence that would allow a copy.
  external: ['libsql', '@event-driven-io/emmett'],
  // unpdf holds a build of pdf.js.
  plugins: [keepModuleUrls, licences(['node_modules/pdfjs-dist'])],
  onLog(level, log, report) {
    if (log.code !== 'UNRESOLVED_IMPORT') report(level, log);
    // Nest tries optional packages that are not installed.
    else if (OURS.test(log.id ?? '')) report('error', log);
  },
  output: {
    dir: FOLDER,
    cleanDir: true,
    // Not minified, and no class is renamed: stack traces, Nest and the API description use names.
    keepNames: true,
    // One wide character would make V8 hold, and scan, the whole file at two bytes each.
    charset: 'ascii',
    comments: { legal: true, annotation: false, jsdoc: false },
  },
});

// Many Chinese PDFs name one of Adobe's character maps instead of holding it, and unpdf has none.
cpSync('node_modules/pdfjs-dist/cmaps', `${FOLDER}/cmaps`, { recursive: true });
