// Jest loads every module afresh for each test file, and these packages have hundreds each.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

/** A package that builds on one of these belongs here too, or it may get a second copy of it. */
const PACKAGES = [
  '@langchain/core/runnables',
  '@langchain/langgraph/channels',
  '@langchain/langgraph/pregel',
  '@nestjs/common',
  '@nestjs/core',
  '@nestjs/cqrs',
  '@nestjs/platform-fastify',
  '@nestjs/swagger',
  '@zip.js/zip.js',
  'diff',
  'drizzle-orm',
  'drizzle-orm/mysql-core',
  'drizzle-orm/mysql-proxy',
  'drizzle-orm/mysql-proxy/migrator',
  'drizzle-orm/sqlite-core',
  'drizzle-orm/sqlite-proxy',
  'drizzle-orm/sqlite-proxy/migrator',
  'markdown-it',
  'openai',
  'zod',
];

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Bundles the packages, once for each installation.
 * @returns {Promise<Record<string, string>>} What jest's `moduleNameMapper` needs to find them.
 */
export async function bundledPackages() {
  const key = createHash('sha256')
    .update(readFileSync(join(ROOT, 'node_modules/.package-lock.json')))
    .update(readFileSync(new URL(import.meta.url)))
    .digest('hex');
  const dir = join(ROOT, 'node_modules/.cache/test-packages', key.slice(0, 16));
  const finished = join(dir, '.built');
  if (!existsSync(finished)) {
    await build({
      input: Object.fromEntries(PACKAGES.map((name) => [name, name])),
      cwd: ROOT,
      platform: 'node',
      // Nest tries optional packages that are not installed.
      checks: { unresolvedImport: false },
      output: {
        dir,
        entryFileNames: '[name].mjs',
        chunkFileNames: '[name]-[hash].mjs',
        keepNames: true,
        charset: 'ascii',
        comments: false,
      },
    });
    writeFileSync(finished, '');
  }
  return { [`^(${PACKAGES.join('|')})$`]: join(dir, '$1.mjs') };
}
