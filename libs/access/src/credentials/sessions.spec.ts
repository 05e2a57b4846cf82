import { expect, it } from '@jest/globals';
import { Database } from '#database';
import { EventLog } from '#event-log';
import { TestStore } from '../../../../test/support/stores.js';
import { accessEvents } from '../events.js';
import { Directory } from '../users/directory.js';
import { builtInUser } from '../users/user.js';
import { Sessions } from './sessions.js';

it('gives nothing for a session whose time is up', async () => {
  const store = new TestStore('sqlite');
  const database = await Database.open(store.settings());
  const log = await EventLog.open(database, 'a secret key', [accessEvents]);
  try {
    const sessions = new Sessions(log, new Directory(log));
    const lasting = async (ms: number): Promise<unknown> =>
      sessions.grantOf(await sessions.start(builtInUser, 'link', Date.now() + ms));

    expect(await lasting(3_600_000)).toMatchObject({ roles: ['admin'] });
    expect(await lasting(-1)).toBeUndefined();
  } finally {
    await log.close();
    await database.close();
    await store.remove();
  }
});
