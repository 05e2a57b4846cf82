import type { Route } from '../support/api-description.js';
import { pngOf } from '../support/channels/newsroom.js';
import { fileOf, TestBase } from '../support/knowledge.js';
import {
  addPerson,
  addPersonWithPassword,
  codeOf,
  visitAs,
  type TestPerson,
} from '../support/people.js';
import { briefRows, briefs, csvOf } from '../support/sheets.js';
import { harbourTask } from '../support/sources.js';
import { WELL_FORMED } from '../support/well-formed.js';
import type { Stage } from '../support/stage.js';
import { partsOf, stateFor, STATES, Tasks } from './tasks.js';

/** Real values for one request, which `hooks.py` puts in place of some that were generated. */
export interface Subject {
  readonly path?: object;
  /** For the query and the body, by name. */
  readonly fields?: object;
  /** A body or query that is accepted, once `fields` are put in. */
  readonly valid?: object | undefined;
  readonly headers?: object;
  /** In base64, for a route that takes a file. */
  readonly file?: string;
}

const ENTRIES: Readonly<Record<string, object>> = {
  scenarios: { roles: ['research', 'write'] },
  roles: { kind: 'review', prompt: 'Be strict.' },
  skills: { instructions: 'Be brief.' },
};

const VALID: Readonly<Record<string, object>> = {
  ...WELL_FORMED,
  createTask: harbourTask(),
  forkTask: {},
  editPlan: {},
  changeScenario: {},
  changeRole: {},
  changeSkill: {},
  tryRole: { taskId: '' },
  cancelBatch: {},
  createToken: { name: 'Script' },
  setPassword: { password: 'the tide turns twice' },
  withdrawUrl: { url: '', reason: 'Wrong figures' },
  addDocuments: { documents: [{ title: 'Quay', text: 'It is paved.' }] },
};

const TEXT_FILES: Readonly<Record<string, string>> = {
  readSourceFile: '# Piers\n\nOne pier.',
  readDraftFile: '# Piers\n\n## North\n\nOne pier.',
  previewBatch: csvOf(briefRows('piers', 1)),
  createBatch: csvOf(briefRows('quays', 1)),
};

const base64Of = async (file: Blob | Response): Promise<string> =>
  Buffer.from(await file.arrayBuffer()).toString('base64');

/** Keeps one of everything that a route can name, and makes it again when it is used up. */
export class Subjects {
  private readonly tasks: Tasks;
  private turn = 0;
  private wasCatalog = false;

  private constructor(
    private readonly stage: Stage,
    private readonly person: TestPerson & { readonly password: string },
    private readonly base: TestBase,
  ) {
    this.tasks = new Tasks(stage);
  }

  static async seed(stage: Stage): Promise<Subjects> {
    const { server } = stage;
    const person = await addPersonWithPassword(server, 'mei', ['author', 'approver']);
    await addPerson(server, 'li', ['auditor']);
    const subjects = new Subjects(stage, person, await TestBase.create(server));
    for (const state of STATES) await subjects.tasks.in(state);
    return subjects;
  }

  async for(route: Route): Promise<Subject> {
    this.turn++;
    const own = await this.ofRoute(route);
    const text = TEXT_FILES[route.operationId];
    const common = {
      target: 'article',
      timeZone: 'Asia/Shanghai',
      owner: route.operationId === 'reassignTask' ? 'admin' : 'mei',
      sharedWith: ['li'],
      readers: ['mei'],
      knowledgeBases: [this.base.id],
      q: 'harbour',
      ...(/Figures|Register/.test(route.operationId) && { from: today(), to: today() }),
    };
    // Now and then someone with fewer rights asks.
    const asPerson = this.turn % 7 === 0 && { authorization: `Bearer ${this.person.token}` };
    return {
      ...(asPerson && { headers: asPerson }),
      ...(text !== undefined && { file: btoa(text) }),
      valid: VALID[route.operationId],
      ...own,
      fields: { ...common, ...own.fields },
    };
  }

  private async ofRoute({ path, operationId }: Route): Promise<Subject> {
    const [, , , group = '', next] = path.split('/');
    const { client } = this.stage.server;
    if (this.wasCatalog && group !== 'catalog') await this.stage.arrange();
    this.wasCatalog = group === 'catalog';
    if (group === 'me') return this.me();
    if (group === 'auth') return this.signIn();
    if (group === 'catalog') {
      const isSkill = operationId === 'importSkill';
      const text = isSkill ? '---\nname: kind\n---\nBe kind.' : 'roles: [{id: write, tier: fast}]';
      return { fields: { text } };
    }
    if (group in ENTRIES) return this.entry(group, next !== undefined);
    if (!next?.startsWith('{')) return {};
    switch (group) {
      case 'tasks':
        return this.task(operationId);
      case 'knowledge-bases':
        return this.document();
      case 'mcp-servers':
        return this.mcpServer();
      case 'users':
        return { path: { username: 'li', id: await this.firstId('/users/li/tokens') } };
      case 'batches': {
        const { batch } = await client.batches.create(briefs(`${this.turn >> 4}`, 1), {
          budget: 1,
        });
        return { path: { id: batch?.id } };
      }
      case 'notices':
        return { path: { id: await this.firstId('/notices') } };
      default:
        return { path: { name: group === 'projections' ? 'tasks' : 'webhook', target: 'answer' } };
    }
  }

  private async task(operation: string): Promise<Subject> {
    const { server } = this.stage;
    const other = this.turn % 4 === 0 && STATES[(this.turn / 4) % STATES.length];
    const task = await this.tasks.in(other || stateFor(operation));
    const { id, sources } = task;
    const calls = operation === 'getToolCall' ? 'tool-calls' : 'calls';
    const seq = operation.endsWith('Call') && (await this.first(`/tasks/${id}/${calls}`))?.seq;
    const hasPlan = operation === 'getImage' && task.target !== 'blueprint';
    const name = hasPlan && (await server.client.publishing.getPlan(id)).cover;
    const file =
      operation === 'importFile'
        ? await server.fetch(`/tasks/${id}/export`)
        : operation === 'uploadImage' && pngOf();
    return {
      path: { id, sourceId: sources?.[0]?.id, ...(seq && { seq }), ...(name && { name }) },
      fields: partsOf(task),
      ...(file && { file: await base64Of(file) }),
    };
  }

  private async document(): Promise<Subject> {
    const { base } = this;
    const documentId =
      (await this.firstId(`/knowledge-bases/${base.id}/documents?status=ready`)) ??
      (await base.add(fileOf('piers.md', `# Piers\n\nThe harbour has ${this.turn} piers.`))).id;
    return { path: { id: base.id, documentId }, fields: { version: 1 } };
  }

  private async entry(group: string, isNamed: boolean): Promise<Subject> {
    const { server } = this.stage;
    const id = isNamed ? `own${this.turn >> 3}` : `new${this.turn}`;
    if (isNamed) await server.post(`/${group}`, { id, ...ENTRIES[group] });
    const taskId = (await this.tasks.in('drafted')).id;
    const fields = { ...ENTRIES[group], id, taskId, version: 1, from: 1, to: 1 };
    return { path: { id }, fields, ...(!isNamed && { valid: { id, ...ENTRIES[group] } }) };
  }

  private async mcpServer(): Promise<Subject> {
    const { server, pins } = this.stage;
    const id = `odd${this.turn >> 3}`;
    await server.post('/mcp-servers', {
      name: id,
      connection: { transport: 'http', url: pins.mcp },
    });
    const synced = await server.client.mcp.sync(id).catch(() => undefined);
    const tool = synced?.server.tools[0];
    return {
      path: { id },
      fields: { tool: tool?.definition.name, fingerprint: tool?.fingerprint },
    };
  }

  /** These routes want a session, which a new password ends. */
  private async me(): Promise<Subject> {
    const { server } = this.stage;
    const username = `user${this.turn >> 3}`;
    await server.post('/users', { username, roles: ['author'] });
    const visitor = await visitAs(server, username);
    const { id } = await visitor.send<{ id: string }>('/me/tokens', { name: 'Script' });
    const cookie = [...visitor.cookies].map((pair) => pair.join('=')).join('; ');
    return { path: { id }, headers: { authorization: 'none', cookie, origin: server.url } };
  }

  private async signIn(): Promise<Subject> {
    const { username, password } = this.person;
    const { url } = await this.stage.server.client.access.issueLink(username);
    return { fields: { username, password, code: codeOf(url) } };
  }

  private async first(list: string): Promise<{ id?: string; seq?: number } | undefined> {
    const page = (await (await this.stage.server.fetch(list)).json()) as { items: object[] };
    return page.items[0];
  }

  private async firstId(list: string): Promise<string | undefined> {
    return (await this.first(list))?.id;
  }
}

const today = (): string => new Date().toISOString().slice(0, 10);
