import { errorOf } from './api-error.js';

export interface ClientOptions {
  /** The server's root, such as `http://127.0.0.1:3000`. */
  readonly url: string;
  /** Without one, a browser sends its session cookie. */
  readonly token?: string;
}

export interface CommandOptions {
  /** Makes the command safe to repeat: the same key gets the first answer. */
  readonly idempotencyKey?: string;
}

type Query = Readonly<Record<string, string | number | undefined>>;

export const task = (id: string, rest = ''): string => `/tasks/${encodeURIComponent(id)}${rest}`;

/** Requests under `/api/v1`. A refusal is thrown as an `ApiError`. */
export class Connection {
  constructor(private readonly options: ClientOptions) {}

  async get<Result>(path: string, query?: Query): Promise<Result> {
    return (await (await this.download(path, query)).json()) as Result;
  }

  download(path: string, query: Query = {}): Promise<Response> {
    const search = new URLSearchParams();
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) search.set(name, String(value));
    }
    return this.send(`${path}?${search.toString()}`, {});
  }

  async post<Result>(path: string, body: object, options?: CommandOptions): Promise<Result> {
    const headers: Record<string, string> = { 'content-type': 'application/json' };
    if (options?.idempotencyKey) headers['idempotency-key'] = options.idempotencyKey;
    const response = await this.send(path, headers, { method: 'POST', body: JSON.stringify(body) });
    return (await response.json()) as Result;
  }

  async send(
    path: string,
    headers: Record<string, string>,
    init: RequestInit = {},
  ): Promise<Response> {
    const { url, token } = this.options;
    const response = await fetch(`${url.replace(/\/$/, '')}/api/v1${path}`, {
      ...init,
      headers: token === undefined ? headers : { ...headers, authorization: `Bearer ${token}` },
    });
    if (!response.ok) throw await errorOf(response);
    return response;
  }
}
