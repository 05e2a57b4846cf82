import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { adminTokenPath } from '#config';
import type { Dialect } from '#database';
import { everyItem, ImprimaturClient } from '#sdk';
import type { ModelCall, NewTask, Task, TaskEvent, Verdict } from '#sdk';
// By its file: the library's index would load half of the server into every end-to-end test.
import { isAtRest } from '../../libs/tasks/src/status.js';
import { eventually } from './eventually.js';
import { Program } from './programs.js';
import { harbourTask } from './sources.js';
import { StandIn } from './stand-in/server.js';
import { TestStore } from './stores.js';

type Env = Record<string, string>;

/** A model that is scripted to fail has to fail its task, and soon. */
const IMPATIENT: Env = { LLM_RETRY_DELAY_MS: '5', LLM_OUTAGE_MINUTES: '0' };

/** A running `imprimatur serve`, and the steps that tests take against it again and again. */
export class Server {
  readonly client: ImprimaturClient;

  constructor(
    readonly program: Program,
    readonly url: string,
    readonly token: string,
  ) {
    this.client = new ImprimaturClient({ url, token });
  }

  /** For what the client would not send or would hide. `path` is under `/api/v1`. */
  fetch(
    path: string,
    init: Omit<RequestInit, 'headers'> & { headers?: Env } = {},
  ): Promise<Response> {
    const headers = { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' };
    return fetch(`${this.url}/api/v1${path}`, {
      ...init,
      headers: { ...headers, ...init.headers },
    });
  }

  post(path: string, body: unknown, headers: Env = {}): Promise<Response> {
    return this.fetch(path, { method: 'POST', body: JSON.stringify(body), headers });
  }

  unstarted(): Promise<Task> {
    return this.client.createTask(harbourTask({ start: false }));
  }

  /** Waits until the task is at a gate, has failed or has ended. */
  atRest(id: string): Promise<Task> {
    return eventually(`task ${id} to come to rest`, async () => {
      const task = await this.client.getTask(id);
      return isAtRest(task.status) && task;
    });
  }

  async run(request: NewTask = harbourTask()): Promise<Task> {
    return this.atRest((await this.client.createTask(request)).id);
  }

  /** Answers the task's open gate, and waits for what follows. */
  async answer(task: Task, action: Verdict['action'], comment?: string): Promise<Task> {
    if (!task.approval) throw new Error(`No gate is open: ${task.status} ${task.error?.message}`);
    await this.client.approve(task.id, { approvalId: task.approval.id, action, comment });
    return this.atRest(task.id);
  }

  events(id: string): Promise<TaskEvent[]> {
    return everyItem((cursor) => this.client.getEvents(id, { cursor }));
  }

  calls(id: string): Promise<ModelCall[]> {
    return everyItem((cursor) => this.client.getCalls(id, { cursor }));
  }
}

/** An empty store, a stand-in model, and whatever real processes a test starts on them. */
export class World {
  private readonly programs: Program[] = [];

  private constructor(
    readonly store: TestStore,
    readonly model: StandIn,
  ) {}

  static async create(dialect: Dialect, store = new TestStore(dialect)): Promise<World> {
    return new World(store, await StandIn.start());
  }

  /** Runs in the data folder, on the stand-in. `EXTRACTIVE` as `env` takes the model away. */
  cli(args: string[], env: Env = {}, release?: string): Program {
    const settings = { ...this.store.env, ...this.model.settings, ...IMPATIENT, ...env };
    const program = new Program(
      args,
      settings,
      this.store.dataDir,
      release ? [release] : undefined,
    );
    this.programs.push(program);
    return program;
  }

  async worker(env: Env = {}, ...flags: string[]): Promise<Program> {
    const program = this.cli(['worker', ...flags], env);
    await program.printed(/is working/);
    return program;
  }

  async serve(env: Env = {}, release?: string, flags: string[] = []): Promise<Server> {
    const program = this.cli(['serve', ...flags], { PORT: '0', ...env }, release);
    const [, url = ''] = await program.printed(/listening on (\S+)\n/);
    const token = env['ADMIN_TOKEN'] ?? readFileSync(adminTokenPath(this.store.dataDir), 'utf8');
    return new Server(program, url, token.trim());
  }

  /** Everything in the published folder, by name. */
  published(): Record<string, string> {
    const folder = join(this.store.dataDir, 'published');
    const names = existsSync(folder) ? readdirSync(folder) : [];
    return Object.fromEntries(
      names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
    );
  }

  /** Leaves the store as it is. */
  async stop(): Promise<void> {
    await Promise.all(this.programs.map((program) => program.kill()));
    await this.model.close();
  }

  async close(): Promise<void> {
    await this.stop();
    await this.store.remove();
  }
}

export const EXTRACTIVE: Env = { LLM_API_BASE: '', LLM_MODEL_FAST: '', LLM_MODEL_STRONG: '' };
