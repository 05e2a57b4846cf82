import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';

export interface Sent {
  readonly path: string;
  readonly authorization: string | undefined;
  readonly model: string;
  /** Those to embed, or the query and then those to rerank. */
  readonly texts: string[];
  readonly encoding: string | undefined;
}

export interface Reply {
  readonly status: number;
  readonly body: unknown;
}

/** Words that mean the same to the stand-in, and have no letters in common. */
const SYNONYMS: Readonly<Record<string, string>> = { automobile: 'car', 汽车: 'car' };

/** Stands in for an embeddings and a rerank endpoint. A vector is a bag of hashed words. */
export class ModelServices {
  sent: Sent[] = [];
  dimensions = 256;
  /** Gives the reply in place of the usual one, if it returns one. */
  rule: (sent: Sent) => Reply | undefined | Promise<Reply | undefined> = () => undefined;

  private readonly server = createServer((request, response) => {
    void this.answer(request).then(({ status, body }) => {
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    });
  });

  static async start(): Promise<ModelServices> {
    const services = new ModelServices();
    await once(services.server.listen(0, '127.0.0.1'), 'listening');
    return services;
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  get embedding(): Record<string, string> {
    return { EMBEDDING_API_BASE: `http://127.0.0.1:${this.port}/v1`, EMBEDDING_MODEL: 'bag' };
  }

  /** It prefers the shortest text. */
  get rerank(): Record<string, string> {
    return { RERANK_URL: `http://127.0.0.1:${this.port}/rerank`, RERANK_MODEL: 'brief' };
  }

  get texts(): string {
    return this.sent.flatMap(({ texts }) => texts).join('\n');
  }

  vectorOf(text: string): Float32Array {
    const vector = new Float32Array(this.dimensions).fill(0.001);
    for (const word of text.toLowerCase().match(/\p{L}+/gu) ?? []) {
      const at = crc32(SYNONYMS[word] ?? word) % this.dimensions;
      vector[at] = (vector[at] ?? 0) + 1;
    }
    return vector;
  }

  async close(): Promise<void> {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }

  private async answer(request: IncomingMessage): Promise<Reply> {
    const body = (await json(request)) as {
      model: string;
      input?: string[];
      encoding_format?: string;
      query: string;
      documents: string[];
    };
    const { model, input, encoding_format: encoding, query, documents } = body;
    const { url: path = '', headers } = request;
    const texts = input ?? [query, ...documents];
    const sent = { path, authorization: headers.authorization, model, texts, encoding };
    this.sent.push(sent);
    const ruled = await this.rule(sent);
    if (ruled) return ruled;

    if (path === '/rerank') {
      const results = documents.map((text, index) => ({ index, relevance_score: 1 / text.length }));
      results.sort((a, b) => b.relevance_score - a.relevance_score);
      return { status: 200, body: { results } };
    }
    const data = texts.map((text, index) => {
      const vector = this.vectorOf(text);
      const packed = encoding === 'base64' && Buffer.from(vector.buffer).toString('base64');
      return { index, embedding: packed || [...vector] };
    });
    // Only `index` promises an order.
    return { status: 200, body: { data: data.reverse() } };
  }
}

export const failure = (status: number, message: string): Reply => ({
  status,
  body: { error: { message } },
});
