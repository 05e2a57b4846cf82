import { hash } from 'node:crypto';
import type { TestStore } from './stores.js';

interface StoredRequest {
  readonly request: {
    readonly messages: { role: string; content: string[] }[];
    readonly fields?: string[];
  };
}

/**
 * A task's request bodies, rebuilt from its rows as an auditor with SQL would. It shares no code
 * with the product, so that a fault there cannot hide itself.
 */
export async function rawRequests(store: TestStore, id: string): Promise<string[]> {
  const rows = await store.sql<{ seq: number; type: string; payload: string }>(
    'SELECT seq, type, payload FROM event_log WHERE stream_id = ? ORDER BY seq',
    [id],
  );
  const texts = new Map<string, string>();
  return rows.flatMap(({ seq, type, payload }) => {
    const data: unknown = JSON.parse(payload, (_, value: unknown) => {
      if (typeof value === 'string') {
        texts.set(`${seq} ${hash('sha256', value, 'base64url').slice(0, 22)}`, value);
      }
      const ref = (value as { $text?: { seq: number; hash: string } } | null)?.$text;
      return ref ? texts.get(`${ref.seq} ${ref.hash}`) : value;
    });
    if (type !== 'agent/request') return [];
    const { fields = [], ...request } = (data as StoredRequest).request;
    const messages = request.messages.map((one) => ({ ...one, content: one.content.join('') }));
    const others = fields.map((text) => JSON.parse(text) as object);
    return JSON.stringify(Object.assign({ ...request, messages }, ...others));
  });
}
