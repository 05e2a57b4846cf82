import { createRequire } from 'node:module';

/** The Milvus tests run only when this names a server. */
export const MILVUS = process.env['TEST_MILVUS_ADDRESS'] || undefined;

interface Client {
  showCollections(): Promise<{ data: { name: string }[] }>;
  dropCollection(request: object): Promise<unknown>;
  delete(request: object): Promise<unknown>;
  query(request: object): Promise<{ data: { document_id: string }[] }>;
  closeConnection(): Promise<unknown>;
}

/** Runs `work` on each collection whose name starts with `prefix`, behind the product's back. */
export async function onCollections<T>(
  prefix: string,
  work: (client: Client, named: { collection_name: string }) => Promise<T>,
): Promise<T[]> {
  // Not the package's index, which requires an ES module in a way that jest cannot.
  const path = '@zilliz/milvus2-sdk-node/dist/milvus/MilvusClient';
  const { MilvusClient } = createRequire(import.meta.url)(path) as {
    MilvusClient: new (options: object) => Client;
  };
  const client = new MilvusClient({ address: MILVUS, logLevel: 'silent' });
  try {
    const ours = (await client.showCollections()).data.filter(({ name }) =>
      name.startsWith(prefix),
    );
    return await Promise.all(ours.map(({ name }) => work(client, { collection_name: name })));
  } finally {
    await client.closeConnection();
  }
}

export function dropCollections(prefix: string): Promise<unknown> {
  return onCollections(prefix, (client, named) => client.dropCollection(named));
}

/** For each collection, the document of each of its rows. */
export function documentsIn(prefix: string): Promise<string[][]> {
  return onCollections(prefix, async (client, named) => {
    const request = { filter: 'day >= 0', output_fields: ['document_id'], limit: 1000 };
    const { data } = await client.query({ ...named, ...request });
    return data.map((row) => row.document_id).sort();
  });
}
