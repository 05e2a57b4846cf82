import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { bundledPackages } from './.scripts/test-packages.mjs';

// Named one by one, because dependencies have "#" imports of their own.
const libraries = readdirSync(new URL('libs', import.meta.url)).join('|');

/** @type {import('jest').Config} */
export default {
  testMatch: ['<rootDir>/{apps,libs,test}/**/*.spec.ts'],
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/test/bench/peers'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: {
    ...(await bundledPackages()),
    [`^#(${libraries})$`]: '<rootDir>/libs/$1/src/index.ts',
    '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1.ts'],
  },
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true },
        },
      },
    ],
  },
  // One more than there are cores, since tests spend part of their time waiting for processes.
  maxWorkers: Math.min(availableParallelism() + 1, 4),
  testTimeout: 90_000,
  // A worker that has run many suites is slow to exit, which jest would report as a leak.
  workerGracefulExitTimeout: 20_000,
};
