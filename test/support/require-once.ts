import { runInThisContext } from 'node:vm';

const realProcess = runInThisContext('process') as NodeJS.Process;

/**
 * Node's own `require`, from outside jest's sandbox, which loads a package afresh for each test
 * file. It is for the tests' tools: nothing that it returns is an instance of the sandbox's classes.
 */
export const requireOnce: (name: string) => unknown = realProcess
  .getBuiltinModule('node:module')
  .createRequire(import.meta.url);
