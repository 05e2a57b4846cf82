import type { MilvusSettings } from '#config';
import type { Scope } from '../contract.js';
import type { Copy, Removal } from '../embedded/outbox.js';
import { definitionOf, encodeTerms, filterOf, indexOf, isOurs, nameOf } from './collections.js';
import { EDITION, metricOf, removalFilter, rowOf, type Shelf } from './collections.js';
import { connect, type Connection } from './sdk.js';

/** What the thread that talks to Milvus does. */
export type Remote = {
  /** Makes and loads the collection if need be. Resolves to a name that no other has had. */
  open(shelf: Shelf): Promise<string>;
  put(shelf: Shelf, copies: readonly Copy[]): Promise<void>;
  /** From the collections of earlier models too. */
  remove(removal: Removal): Promise<void>;
  byWords(terms: readonly string[], scope: Scope, limit: number): Promise<string[]>;
  byMeaning(space: string, vector: Float32Array, scope: Scope, limit: number): Promise<string[]>;
  close(): void;
};

export function openRemote({ url, key, collection }: MilvusSettings, timeoutMs: number): Remote {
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

  async function load(name: string): Promise<string> {
    const own = { collection_name: name };
    const { properties } = await call('describeCollection', { ...own, cache: false });
    const mark = properties.find((property) => property.key === EDITION);
    if (!mark)
      throw new Error(`${name} was not made by Imprimatur. Set another MILVUS_COLLECTION.`);
    const edition = `${name} ${mark.value}`;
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
    async open(shelf) {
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

    async put(shelf, copies) {
      if (copies.length > 0) await call('upsert', { ...named(shelf), data: copies.map(rowOf) });
    },

    async remove(removal) {
      const { data } = await call('showCollections', {});
      for (const { name } of data.filter((one) => isOurs(collection, one.name))) {
        await load(name);
        await call('delete', { collection_name: name, filter: removalFilter(removal) });
      }
    },

    byWords: (terms, scope, limit) => search('words', encodeTerms(terms), scope, limit),
    byMeaning: (space, vector, scope, limit) =>
      search({ space, dimensions: vector.length }, Array.from(vector), scope, limit),

    close: () => undefined,
  };
}
