// Installs and builds whatever is missing or out of date, so that a fresh clone needs one command.
// It is also `prepare`, which npm runs twice for an install from git and again before packing.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @param {string} command */
const run = (command) =>
  execSync(command, {
    stdio: ['ignore', process.stderr, process.stderr],
    // A global install hands its flag down, and the build's own packages belong in this folder.
    env: { ...process.env, npm_config_global: 'false' },
  });

// npm would report success, and leave a link to the temporary clone that it then deletes.
const { _PACOTE_NO_PREPARE_: fromGit, npm_config_global, npm_config_install_links } = process.env;
if (fromGit && npm_config_global === 'true' && npm_config_install_links !== 'true') {
  console.error('A global install from git needs a flag: npm install -g --install-links URL');
  process.exit(1);
}

const INSTALLED = 'node_modules/.package-lock.json';

// An install under NODE_ENV=production leaves out what builds.
if (changedAt(INSTALLED) < changedAt('package-lock.json') || !existsSync('node_modules/rolldown')) {
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}

/** @param {string[]} folders */
const filesIn = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)),
  );

const bundler = ['.scripts/bundle.mjs', '.scripts/licences.mjs'];
const compiler = ['nest-cli.json', 'tsconfig.json', 'tsconfig.build.json', 'tsconfig.sdk.json'];
const parts = {
  server: [...compiler, ...bundler, ...filesIn('apps/cli', 'apps/server', 'apps/worker', 'libs')],
  admin: filesIn('apps/admin', 'libs/sdk', 'docs/samples'),
};
for (const [part, inputs] of process.argv.includes('--no-build') ? [] : Object.entries(parts)) {
  const built = `dist/.built-${part}`;
  const isStale = [INSTALLED, ...inputs].some(
    (path) => !path.endsWith('.spec.ts') && changedAt(path) > changedAt(built),
  );
  if (!isStale) continue;
  run(`npm run --silent build:${part}`);
  writeFileSync(built, '');
}
