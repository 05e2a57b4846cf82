import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onExit } from './on-exit.js';

const HOST = '127.0.0.1';
const START_TIMEOUT_MS = 60_000;
const LOG_TAIL_LENGTH = 4000;

export interface Address {
  host: string;
  port: number;
  /** Has every right and no password. */
  user: string;
}

export interface Server {
  address: Address;
  readonly pid: number;
  /** Ends the server as a crash would, and starts it again on its data and port after a pause. */
  restart(pauseMs: number): Promise<void>;
  /** Ends the server and deletes its data, which also happens when this process exits. */
  stop(): Promise<void>;
}

export interface Program {
  command: string;
  args: string[];
  options?: SpawnOptions;
}

export interface Recipe {
  user: string;
  /** Makes the data in an empty folder, and says how to serve it. */
  prepare(folder: string, address: Address): Promise<Program>;
  /** Rejects until the server takes queries. */
  ping(address: Address): Promise<unknown>;
  /** The data is thrown away, so this is the quickest signal that leaves nothing behind. */
  stopSignal: NodeJS.Signals;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, HOST);
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export async function startServer(name: string, recipe: Recipe): Promise<Server> {
  const folder = mkdtempSync(join(tmpdir(), `imprimatur-${name}-`));
  // On exit there is no waiting for the server, which may still write while its folder goes.
  const removeFolder = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  const forgetFolder = onExit(removeFolder);

  const address = { host: HOST, port: await freePort(), user: recipe.user };
  const program = await recipe.prepare(folder, address);
  let running = await launch(name, program, recipe, address);
  return {
    address,
    get pid() {
      return running.pid;
    },
    async restart(pauseMs) {
      await running.end();
      await sleep(pauseMs);
      running = await launch(name, program, recipe, address);
    },
    async stop() {
      await running.end();
      removeFolder();
      forgetFolder();
    },
  };
}

async function launch(
  name: string,
  { command, args, options }: Program,
  recipe: Recipe,
  address: Address,
): Promise<{ pid: number; end(): Promise<void> }> {
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  const kill = (): void => void child.kill(recipe.stopSignal);
  const forgetChild = onExit(kill);
  let log = '';
  child.stderr.on('data', (chunk) => (log = (log + String(chunk)).slice(-LOG_TAIL_LENGTH)));
  await once(child, 'spawn');
  const closed = once(child, 'close');
  const end = async (): Promise<void> => {
    kill();
    await closed;
    forgetChild();
  };

  const deadline = Date.now() + START_TIMEOUT_MS;
  const { pid } = child;
  while (pid && child.exitCode === null && !child.signalCode && Date.now() < deadline) {
    try {
      await recipe.ping(address);
      return { pid, end };
    } catch {
      await sleep(100);
    }
  }
  await end();
  throw new Error(`${name} did not start:\n${log}`);
}
