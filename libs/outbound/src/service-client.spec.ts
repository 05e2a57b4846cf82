import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, afterEach, describe, expect, it } from '@jest/globals';
import { ServiceClient } from './service-client.js';

describe('a call to a service', () => {
  const client = new ServiceClient({ httpProxy: '', httpsProxy: '', noProxy: '' }, 5000);
  let server: Server;
  async function serving(listener: RequestListener): Promise<string> {
    await once((server = createServer(listener).listen(0, '127.0.0.1')), 'listening');
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }
  afterEach(() => void server.close());
  afterAll(() => client.close());

  it('gives back a redirect, and does not follow it', async () => {
    const url = await serving((request, reply) => {
      request.pipe(reply.writeHead(307, { location: '/elsewhere' }));
    });

    expect(await client.call(url, { body: '潮汐' })).toMatchObject({ status: 307, text: '潮汐' });
  });

  it('knows that nothing left when there was no connection', async () => {
    const url = await serving(() => undefined);
    await once(server.close(), 'close');

    await expect(client.call(url, { body: '{}' })).rejects.toMatchObject({ sent: false });
  });

  it('takes a dropped reply for a request that may have been acted on', async () => {
    const url = await serving((request) => request.resume().on('end', () => request.socket.end()));

    await expect(client.call(url, { body: '{}' })).rejects.toMatchObject({ sent: true });
  });
});
