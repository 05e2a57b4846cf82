import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll } from '@jest/globals';

/** A MinerU and an embeddings endpoint, neither marked internal. Make one inside `describe`. */
export class OutsideServices {
  /** How often MinerU has been asked. */
  parses = 0;
  /** What MinerU answers: a text, a status, or with null nothing at all. */
  reading: string | number | null = 'Read by MinerU.';
  readonly embedded: string[] = [];

  private readonly server = createServer((request, response) => {
    const send = (body: object): void =>
      void response.setHeader('content-type', 'application/json').end(JSON.stringify(body));
    void text(request).then((body) => {
      if (request.url !== '/file_parse') return send(this.embed(body));
      this.parses++;
      const { reading } = this;
      if (typeof reading === 'number') response.writeHead(reading).end();
      else if (reading !== null) send({ results: { document: { md_content: reading } } });
    });
  });

  constructor() {
    beforeAll(() => once(this.server.listen(0, '127.0.0.1'), 'listening'));
    afterAll(() => this.server.close().closeAllConnections());
  }

  get settings(): Record<string, string> {
    const url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return { MINERU_URL: url, EMBEDDING_API_BASE: `${url}/v1`, EMBEDDING_MODEL: 'lengths' };
  }

  private embed(body: string): object {
    const texts = [(JSON.parse(body) as { input: string | string[] }).input].flat();
    this.embedded.push(...texts);
    return { data: texts.map((one, index) => ({ index, embedding: [1, one.length, 2, 3] })) };
  }
}
