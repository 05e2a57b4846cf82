import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Dialect } from '#database';
import type { ImprimaturClient, NewTask, Task } from '#sdk';
import { launchChromium, openPage, type Page } from '../../support/chromium.js';
import { ended } from '../../support/command-line.js';
import { McpCaller } from '../../support/mcp-client.js';
import { World, type Server } from '../../support/world.js';
import { timeToOpen } from '../screens/time-to-open.js';
import { Author, LANGUAGES, type Shape } from './texts.js';

/** What is timed. It fails unless the product did what was asked. */
export type Work = () => Promise<unknown>;

export interface Path {
  readonly name: string;
  /** At the usual size. The first figure in it is the one that grows. */
  readonly input: string;
  /** For each interface, prepares one run. REST is called through the SDK. */
  readonly via: Partial<
    Record<'REST' | 'CLI' | 'MCP' | 'UI', (site: Site) => Work | Promise<Work>>
  >;
}

export function ensure(holds: unknown, what: string): void {
  if (!holds) throw new Error(`Expected ${what}`);
}

export async function inTurn<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) results.push(await work(item));
  return results;
}

/** Makes something that several paths need, once for each site. */
export function fixture<Made>(make: (site: Site) => Promise<Made>): (site: Site) => Promise<Made> {
  const made = new WeakMap<Site, Promise<Made>>();
  return (site) => {
    const promise = made.get(site) ?? make(site);
    made.set(site, promise);
    return promise;
  };
}

/** A server on a new store, to be given inputs of `scale` times the usual size. */
export class Site {
  readonly client: ImprimaturClient;
  private files = 0;
  private page: Page | undefined;

  private constructor(
    readonly world: World,
    readonly server: Server,
    readonly mcp: McpCaller,
    readonly scale: number,
    readonly authors: readonly Author[],
  ) {
    this.client = server.client;
  }

  static async open(dialect: Dialect, scale: number, shape: Shape): Promise<Site> {
    const world = await World.create(dialect);
    world.model.onCall = () => (world.model.received.length = 0);
    const server = await world.serve();
    const authors = LANGUAGES.map((language) => new Author(language, shape));
    return new Site(world, server, await McpCaller.overHttp(server), scale, authors);
  }

  async cli(...args: string[]): Promise<string> {
    return (await ended(this.world.cli(args), 0)).stdout;
  }

  /** `imprimatur write`, as far as a gate, where nobody answers. */
  async write(...args: string[]): Promise<void> {
    ensure((await this.world.cli(['write', ...args]).finish()) === 2, 'a gate');
  }

  async runByMcp(request: NewTask): Promise<void> {
    const { taskId } = await this.mcp.call('create_task', request);
    const { status } = await this.mcp.call<Task>('follow_task', { taskId });
    ensure(status === 'awaiting_approval', 'a gate');
  }

  /** Opening a screen in Chromium, until something matches `ready`. */
  async screen(path: string, ready: string): Promise<Work> {
    const page = await this.browse();
    return () => timeToOpen(page, path, ready);
  }

  /** Opening a screen, and doing something on it. The screen is left, so that it polls no more. */
  async onScreen(path: string, act: (page: Page) => Promise<unknown>): Promise<Work> {
    const page = await this.browse();
    return async () => {
      await page.goto(path, { waitUntil: 'commit' });
      await act(page);
      await page.goto('about:blank');
    };
  }

  /** A path that nothing has yet. */
  path(name: string): string {
    const path = join(this.world.store.dataDir, 'files', String(this.files++), name);
    mkdirSync(dirname(path), { recursive: true });
    return path;
  }

  file(name: string, content: string | Buffer): string {
    const path = this.path(name);
    writeFileSync(path, content);
    return path;
  }

  /** Follows events, since polling a large task would be most of the server's work. */
  async atGate({ id, version }: Pick<Task, 'id' | 'version'>): Promise<Task> {
    for await (const { type, payload } of this.client.followEvents(id, { after: version })) {
      if (type === 'system/error') throw new Error(String(payload['message']));
      if (type === 'human/approval_requested') break;
    }
    const task = await this.client.getTask(id);
    ensure(task.approval && task.approval.kind !== 'budget', `${id} to come to its last gate`);
    return task;
  }

  async run(request: NewTask): Promise<Task> {
    return this.atGate(await this.client.createTask(request));
  }

  async close(): Promise<void> {
    await this.page?.context().browser()?.close();
    await this.mcp.client.close();
    await this.world.close();
  }

  private async browse(): Promise<Page> {
    return (this.page ??= await openPage(await launchChromium(), this.server, {}));
  }
}
