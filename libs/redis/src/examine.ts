import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';

const TIMEOUT_MS = 5000;

export interface RedisFacts {
  /** The fields of `INFO`. */
  readonly info: Readonly<Record<string, string>>;
}

/** Rejects unless the server runs a script that writes, as the queue needs. */
export async function examineRedis(url: string): Promise<RedisFacts> {
  let cause: unknown;
  const client = new Redis(url, {
    lazyConnect: true,
    retryStrategy: () => null,
    connectTimeout: TIMEOUT_MS,
    commandTimeout: TIMEOUT_MS,
  }).on('error', (error) => (cause ??= error));
  try {
    await client.connect();
    const lines = (await client.info()).matchAll(/^(\w+):(.*?)\r?$/gm);
    const info = Object.fromEntries([...lines].map(([, name = '', value = '']) => [name, value]));
    const script = "return redis.call('SET', KEYS[1], 1, 'PX', 1000)";
    // A cluster would only send us to another node.
    if (info['cluster_enabled'] !== '1') await client.eval(script, 1, `imprimatur:${randomUUID()}`);
    return { info };
  } catch (error) {
    // A command only says that the connection is closed.
    throw cause ?? error;
  } finally {
    if (client.status !== 'end') client.disconnect();
  }
}
