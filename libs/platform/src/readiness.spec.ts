import { expect, it } from '@jest/globals';
import { Readiness } from './readiness.js';

it('takes Redis being away as a note for a server, and as a failure for a worker', async () => {
  const tables = { readiness: () => Promise.resolve({ ready: true, notes: [] }) };
  const readiness = new Readiness(tables, { isUp: false });
  expect(await readiness.check({ needsRedis: false })).toEqual([expect.stringContaining('Redis')]);
  await expect(readiness.check({ needsRedis: true })).rejects.toThrow('Redis');
});
