import type { BodyOf, ImprimaturClient, Role } from '#sdk';
import { Server } from './world.js';

/** Keeps cookies and names its origin, as a browser does. It follows no redirect. */
export class Visitor {
  readonly cookies = new Map<string, string>();

  constructor(
    readonly url: string,
    private readonly headers: Record<string, string> = {},
  ) {}

  /** `path` is under `/api/v1`, or a whole URL. */
  async fetch(
    path: string,
    init: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> } = {},
  ): Promise<Response> {
    const cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ');
    const response = await fetch(path.startsWith('/') ? `${this.url}/api/v1${path}` : path, {
      redirect: 'manual',
      ...init,
      headers: { cookie, origin: this.url, ...this.headers, ...init.headers },
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name = '', value] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return response;
  }

  post(path: string, body: unknown = {}, headers: Record<string, string> = {}): Promise<Response> {
    return this.fetch(path, {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json', ...headers },
    });
  }

  /** Posts, and fails unless that succeeds. */
  async send<Answer>(path: string, body?: unknown): Promise<Answer> {
    const response = await this.post(path, body);
    if (!response.ok) throw new Error(`${path} answered ${await response.text()}`);
    return (await response.json()) as Answer;
  }
}

export const codeOf = (link: string): string => new URL(link).hash.slice(1);

/** Signs in by a link, which spares the time that a password's hash takes. */
export async function visitAs(server: Server, username: string): Promise<Visitor> {
  const visitor = new Visitor(server.url);
  const { url } = await server.client.access.issueLink(username);
  await visitor.send('/auth/link', { code: codeOf(url) });
  return visitor;
}

export interface TestPerson {
  readonly username: string;
  readonly actor: string;
  readonly token: string;
  readonly client: ImprimaturClient;
  /** The same server, with `fetch`, `post`, `run` and the rest acting as this person. */
  readonly server: Server;
  /** Signed in. */
  readonly visitor: Visitor;
}

/** Adds a user with an API token, and no password, whose hash takes a third of a second. */
export function addPerson(
  server: Server,
  username: string,
  roles: Role[],
  name?: string,
): Promise<TestPerson> {
  return enrol(server, { username, roles, name });
}

export async function addPersonWithPassword(
  server: Server,
  username: string,
  roles: Role[],
): Promise<TestPerson & { readonly password: string }> {
  const password = `${username} has a password`;
  return { ...(await enrol(server, { username, roles, password })), password };
}

async function enrol(server: Server, user: BodyOf<'addUser'>): Promise<TestPerson> {
  const { username } = user;
  const { actor } = await server.client.access.addUser(user);
  const visitor = await visitAs(server, username);
  const { token } = await visitor.send<{ token: string }>('/me/tokens', { name: 'Tests' });
  const theirs = new Server(server.program, server.url, token);
  return { username, actor, token, client: theirs.client, server: theirs, visitor };
}
