import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** The Milvus tests run only when this names a server. */
export const MILVUS = process.env['TEST_MILVUS_ADDRESS'] || undefined;

// In a thread, because the client requires an ES module in a way that jest cannot.
const SCRIPT = `
  const { parentPort, workerData: address } = require('node:worker_threads');
  const { MilvusClient } = require('@zilliz/milvus2-sdk-node');
  const client = new MilvusClient({ address, logLevel: 'silent' });
  parentPort.on('message', async ({ prefix, method, request }) => {
    const ours = (await client.showCollections()).data.filter(({ name }) => name.startsWith(prefix));
    const calls = ours.map(({ name }) => client[method]({ collection_name: name, ...request }));
    parentPort.postMessage(JSON.stringify(await Promise.all(calls)));
  });
`;

/** Reaches Milvus behind the product's back, one call at a time. */
export class MilvusAdmin {
  private worker: Worker | undefined;

  /** Calls a method of the client on each collection whose name starts with `prefix`. */
  async each<Reply>(prefix: string, method: string, request: object = {}): Promise<Reply[]> {
    this.worker ??= new Worker(SCRIPT, { eval: true, workerData: MILVUS });
    this.worker.postMessage({ prefix, method, request });
    return JSON.parse(((await once(this.worker, 'message')) as [string])[0]) as Reply[];
  }

  /** For each collection, the document of each of its rows. */
  async documentsIn(prefix: string): Promise<string[][]> {
    const request = { filter: 'day >= 0', output_fields: ['document_id'], limit: 1000 };
    const replies = await this.each<{ data: { document_id: string }[] }>(prefix, 'query', request);
    return replies.map(({ data }) => data.map((row) => row.document_id).sort());
  }

  async close(): Promise<void> {
    await this.worker?.terminate();
  }
}
