import base from '../../jest.config.js';

/** @type {import('jest').Config} */
export default {
  ...base,
  rootDir: '../..',
  testMatch: ['<rootDir>/test/live/**/*.live.ts'],
  // A small model on a processor can take minutes over one call.
  testTimeout: 3_600_000,
};
