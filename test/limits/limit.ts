import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Stage } from '../support/stage.js';

export interface Limit {
  readonly name: string;
  /** Just past it, and then far past it. */
  readonly sizes: readonly number[];
  /** What the refusal has to say. */
  readonly names: RegExp;
  /** Resolves to what the caller is told. */
  send(stage: Stage, size: number): Promise<string>;
  /** CPU time, with the parser's, where finding out means reading up to the limit. */
  readonly budgetMs?: number;
}

export const MIB = 2 ** 20;
/** For reading up to a limit on a file's contents. */
export const PARSING_MS = 6000;
export const HEAP = { NODE_OPTIONS: '--max-old-space-size=512' };
export const FILE = 'application/octet-stream';

export const many = <T>(count: number, make: (at: number) => T): T[] =>
  Array.from({ length: count }, (_, at) => make(at));

export const letters = (count: number): string => 'a'.repeat(count);

/** The answer to the last of several requests, which are sent in turn. */
export async function lastOf(
  count: number,
  send: (at: number) => Promise<string>,
): Promise<string> {
  for (let at = 1; at < count; at++) await send(at);
  return send(count);
}

export const told = async (answer: Promise<Response>): Promise<string> =>
  `${(await answer).status} ${await (await answer).text()}`;

export const post = ({ server }: Stage, path: string, body: unknown): Promise<string> =>
  told(
    server.fetch(path, {
      method: 'POST',
      body: typeof body === 'string' ? body : JSON.stringify(body),
    }),
  );

export const upload = ({ server }: Stage, path: string, file: Buffer | string): Promise<string> =>
  told(server.fetch(path, { method: 'POST', body: file, headers: { 'content-type': FILE } }));

interface Flood {
  readonly size: number;
  readonly type: string;
  /** Whether the request says how long it is. */
  readonly isStated: boolean;
  readonly head?: string;
  readonly tail?: string;
}

/** Sends spaces until there is an answer, without ever holding them. */
export function flood({ server }: Stage, path: string, body: Flood): Promise<string> {
  const { size, type, isStated, head = '', tail = '' } = body;
  const headers = {
    authorization: `Bearer ${server.token}`,
    'content-type': type,
    ...(isStated && { 'content-length': head.length + size + tail.length }),
  };
  const spaces = Buffer.alloc(MIB, ' ');
  return new Promise((resolve, reject) => {
    const sending = request(
      `${server.url}/api/v1${path}`,
      { method: 'POST', headers, agent: false },
      (answer) =>
        resolve(text(answer).then((said) => (sending.destroy(), `${answer.statusCode} ${said}`))),
    );
    let left = size;
    const pour = (): void => {
      const piece = spaces.subarray(0, Math.min(left, MIB));
      left -= piece.length;
      if (left === 0) sending.end(Buffer.concat([piece, Buffer.from(tail)]));
      else sending.write(piece, (error) => error ?? setImmediate(pour));
    };
    sending.on('error', reject).setHeader('connection', 'keep-alive').write(head);
    pour();
  });
}
