import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll } from '@jest/globals';

/** Stands in for a self-hosted MinerU that is not marked internal. Make one inside `describe`. */
export class Mineru {
  calls = 0;
  /** What it answers: a text, a status, or with null nothing at all. */
  reading: string | number | null = null;

  private readonly server = createServer((request, response) => {
    request.resume().on('end', () => {
      this.calls++;
      const { reading } = this;
      if (reading === null) return;
      if (typeof reading === 'number') response.writeHead(reading).end();
      else response.end(JSON.stringify({ results: { document: { md_content: reading } } }));
    });
  });

  constructor() {
    beforeAll(() => once(this.server.listen(0, '127.0.0.1'), 'listening'));
    afterAll(() => this.server.close().closeAllConnections());
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }
}
