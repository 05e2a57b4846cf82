import { afterAll, afterEach, beforeAll } from '@jest/globals';
import type { Dialect } from '#database';
import { World, type Server } from './world.js';

export interface SharedServer {
  readonly world: World;
  /** The latest to be started. */
  readonly server: Server;
  /** Kills the server, if it still runs, and starts another on the same store. */
  restart(changes?: Record<string, string>): Promise<Server>;
}

/** Call inside `describe`. Its tests share one store and one server, but not the model's script. */
export function sharedServer(dialect: Dialect, env: Record<string, string> = {}): SharedServer {
  let world: World;
  let server: Server;
  beforeAll(async () => {
    world = await World.create(dialect);
    server = await world.serve(env);
  });
  afterEach(() => {
    answerEverything(world);
    world.model.onCall = () => undefined;
  });
  afterAll(() => world.close());
  return {
    get world() {
      return world;
    },
    get server() {
      return server;
    },
    async restart(changes = {}) {
      await server.program.kill();
      return (server = await world.serve({ ...env, ...changes }));
    },
  };
}

/** Drops the script, and lets the calls that it holds go on. */
export function answerEverything({ model }: World): void {
  model.script();
  model.release();
}

/** Holds every model call from now on. The result resolves once one is being held. */
export function holdCalls({ model }: World): Promise<void> {
  model.script({ hold: true });
  return new Promise((resolve) => (model.onCall = () => resolve()));
}
