import { writeFile } from 'node:fs/promises';
import { startServer } from '#platform';
import { SDK_TYPES, sdkTypesOf } from './sdk-types.js';
import { TestStore } from './stores.js';

const store = new TestStore('sqlite');
const server = await startServer(store.settings({ PORT: '0' }));
try {
  await writeFile(SDK_TYPES, await sdkTypesOf(server.url));
} finally {
  await server.close();
  await store.remove();
}
