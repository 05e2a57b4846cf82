import { describe, expect, it, jest } from '@jest/globals';
import type { MysqlSettings } from '#config';
import { hasMysql, TestStore } from '../../../../test/support/stores.js';
import { connect, connectionOptions, sender } from './connection.js';

(hasMysql ? describe : describe.skip)('a connection to MySQL', () => {
  it('prints nothing when the server has dropped it for being idle', async () => {
    const store = new TestStore('mysql');
    const printed = jest.spyOn(console, 'error');
    const options = connectionOptions(store.settings().mysql as MysqlSettings);
    const link = connect({ ...options, database: undefined }).on('error', () => undefined);
    await sender(link)('SET SESSION wait_timeout = 1');

    // Frozen, so that the next statement is sent before the server's farewell is read.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);
    await sender(link)('DO 1').catch(() => undefined);

    link.destroy();
    await store.remove();
    expect(printed).not.toHaveBeenCalled();
  });
});
