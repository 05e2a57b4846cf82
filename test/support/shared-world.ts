import { afterAll, afterEach, beforeAll } from '@jest/globals';
import type { Dialect } from '#database';
import { World, type Server } from './world.js';

export interface Served {
  world: World;
  server: Server;
}

/** Call inside `describe`. Its tests share one server, and each starts with an unscripted model. */
export function sharedServer(dialect: Dialect): Served {
  const served = {} as Served;
  beforeAll(async () => {
    served.world = await World.create(dialect);
    served.server = await served.world.serve();
  });
  afterEach(() => resume(served.world));
  afterAll(() => served.world.close());
  return served;
}

/** Holds every model call from now on. The result resolves once one is being held. */
export function holdCalls({ model }: World): Promise<void> {
  model.script({ hold: true });
  return new Promise((resolve) => (model.onCall = () => resolve()));
}

/** Answers the held calls, and all later ones. */
export function resume({ model }: World): void {
  model.script();
  model.release();
}
