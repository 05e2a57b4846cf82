import { afterEach } from '@jest/globals';
import type { Dialect } from '#database';
import { World } from './world.js';

/** Call inside `describe`. Each world that the result makes is closed after its test. */
export function worlds(dialect: Dialect): () => Promise<World> {
  const open: World[] = [];
  afterEach(async () => {
    for (const world of open.splice(0)) await world.close();
  });
  return async () => {
    const world = await World.create(dialect);
    open.push(world);
    return world;
  };
}
