import { createRequire } from 'node:module';
import { Refusal } from '#errors';

// The client is not a dependency: with its own it takes 70 MB, and has an install script.
const SDK = '@zilliz/milvus2-sdk-node';
const require = createRequire(import.meta.url);

interface Status {
  readonly error_code: string | number;
  readonly reason: string;
}

/** What we read of each method's reply. */
interface Replies {
  hasCollection: { value: boolean };
  describeCollection: { properties: { key: string; value: string }[] };
  showCollections: { data: { name: string }[] };
  search: { results: { key: string }[] };
  createCollection: object;
  createIndex: object;
  loadCollection: object;
  upsert: object;
  delete: object;
}

type Client = Record<keyof Replies, (request: object) => Promise<unknown>> & {
  connectPromise: Promise<unknown>;
  closeConnection(): Promise<unknown>;
};

export interface Sdk {
  readonly MilvusClient: new (options: object) => Client;
}

export interface Connection {
  call<Method extends keyof Replies>(method: Method, request: object): Promise<Replies[Method]>;
  close(): Promise<unknown>;
}

export function requireInstalled(): void {
  try {
    require.resolve(SDK);
  } catch {
    const remedy = `Run "npm install --no-save --ignore-scripts ${SDK}@3" where you installed Imprimatur.`;
    throw new Refusal('invalid', `MILVUS_ADDRESS is set, but its client is missing. ${remedy}`);
  }
}

export function connect(address: string, token: string | undefined, timeout: number): Connection {
  const { MilvusClient } = require(SDK) as Sdk;
  // The client pings every ten seconds, for which a server with gRPC's defaults hangs up.
  const channelOptions = { 'grpc.keepalive_time_ms': -1 };
  const quiet = { maxRetries: 0, logLevel: 'silent', channelOptions };
  const client = new MilvusClient({ address, token, timeout, ...quiet });
  // Each call reports a server that is away, and this rejection would end the thread.
  client.connectPromise.catch(() => undefined);
  return {
    async call<Method extends keyof Replies>(method: Method, request: object) {
      const reply = (await client[method](request)) as Replies[Method] & { status?: Status };
      // Most failures resolve, with a status of their own or as the status.
      const status = reply.status ?? (reply as Partial<Status>);
      if (status.error_code === 'Success' || status.error_code === 0) return reply;
      throw new Error(`${status.error_code}: ${status.reason}`);
    },
    close: () => client.closeConnection(),
  };
}
