import type { MilvusSettings } from '#config';
import type { Scope } from '../contract.js';
import type { Copy, Removal } from '../embedded/outbox.js';
import { definitionOf, encodeTerms, filterOf, indexOf, isOurs, nameOf } from './collections.js';
import { metricOf, removalFilter, rowOf, type Shelf } from './collections.js';
import { connect, type Connection } from './sdk.js';

export type Remote = ReturnType<typeof openRemote>;

/** What the thread that talks to Milvus does. */
export function openRemote({ url, key, collection }: MilvusSettings, timeoutMs: number) {
  let connection: Connection | undefined;
  const loaded = new Set<string>();
  const named = (shelf: Shelf): object => ({ collection_name: nameOf(collection, shelf) });

  // A client whose first call failed stays failed, so each fault gets a new one.
  const call: Connection['call'] = async (method, request) => {
    const used = (connection ??= connect(url, key, timeoutMs));
    try {
      return await used.call(method, request);
    } catch (error) {
      if (connection === used) connection = undefined;
      loaded.clear();
      used.close().catch(() => undefined);
      throw error;
    }
  };
  const exists = async (shelf: Shelf): Promise<boolean> =>
    (await call('hasCollection', named(shelf))).value;

  /** Resolves to a name that no other collection has had. */
  async function load(name: string): Promise<string> {
    const own = { collection_name: name };
    const { schema } = await call('describeCollection', { ...own, cache: false });
    const edition = `${name} ${schema.fields.find((field) => field.name === 'id')?.description}`;
    if (loaded.has(edition)) return edition;
    await call('createIndex', { ...own, ...indexOf(name) }).catch((error: unknown) => {
      if (!/already exist/i.test(String(error))) throw error;
    });
    await call('loadCollection', own);
    loaded.add(edition);
    return edition;
  }

  async function search(
    shelf: Shelf,
    data: unknown,
    scope: Scope,
    limit: number,
  ): Promise<string[]> {
    const request = { data: [data], anns_field: 'vector', filter: filterOf(scope), limit };
    const reading = {
      metric_type: metricOf(nameOf(collection, shelf)),
      output_fields: ['key'],
      consistency_level: 'Strong',
    };
    const { results } = await call('search', { ...named(shelf), ...request, ...reading });
    return results.map((row) => row.key);
  }

  return {
    /** Makes the collection if need be, and loads it. */
    async open(shelf: Shelf): Promise<string> {
      if (!(await exists(shelf))) {
        await call('createCollection', { ...named(shelf), ...definitionOf(shelf) }).catch(
          async (error: unknown) => {
            // Another machine may have been first.
            if (!(await exists(shelf))) throw error;
          },
        );
      }
      return load(nameOf(collection, shelf));
    },

    async put(shelf: Shelf, copies: readonly Copy[]): Promise<void> {
      if (copies.length > 0) await call('upsert', { ...named(shelf), data: copies.map(rowOf) });
    },

    /** From the collections of earlier models too. */
    async remove(removal: Removal): Promise<void> {
      const { data } = await call('showCollections', {});
      for (const { name } of data.filter((one) => isOurs(collection, one.name))) {
        await load(name);
        await call('delete', { collection_name: name, filter: removalFilter(removal) });
      }
    },

    byWords: (terms: readonly string[], scope: Scope, limit: number) =>
      search('words', encodeTerms(terms), scope, limit),
    byMeaning: (space: string, vector: Float32Array, scope: Scope, limit: number) =>
      search({ space, dimensions: vector.length }, Array.from(vector), scope, limit),

    close: () => undefined,
  };
}
