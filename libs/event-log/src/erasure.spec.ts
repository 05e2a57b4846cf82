import { describe, expect, it } from '@jest/globals';
import { eventually } from '../../../test/support/eventually.js';
import { add, longText, note, noteEvents, origin } from '../../../test/support/storage/notes.js';
import { Site } from '../../../test/support/storage/site.js';
import { dialects } from '../../../test/support/stores.js';
import { decodeStream } from './event-log.js';

const secret = longText('secret');
const allow = (): void => undefined;
const gone = { kind: 'gone', erasure: { actor: 'mei', seq: 3, data: { reason: secret } } };

describe.each(dialects)('Erasing a stream on %s', (dialect) => {
  const site = new Site(dialect);
  const payloads = async (): Promise<unknown[]> =>
    (await site.store.sql('SELECT payload FROM event_log WHERE id > 1 ORDER BY id')).map(
      (row) => row['payload'],
    );

  it('blanks that stream alone, and keeps a reason that repeats one of its texts', async () => {
    const log = await site.log();
    await add(log, 'a', note(secret), note(secret));
    await add(log, 'b', note('kept'));
    await log.erase('a', secret, allow, origin);

    expect(await payloads()).toEqual(['', '', '{"value":"kept"}', `{"reason":"${secret}"}`]);
    for (const reader of [log, await site.log()]) {
      await expect(reader.read('a')).rejects.toMatchObject(gone);
      await expect(reader.read('a', 1)).rejects.toMatchObject(gone);
      await expect(reader.stored('a')).rejects.toMatchObject(gone);
    }
  });

  it('changes nothing when the check refuses', async () => {
    const log = await site.log();
    await add(log, 'a', note(secret), note(secret));
    const refuse = (events: readonly unknown[]): void => {
      throw new Error(`It has ${events.length} events`);
    };

    await expect(log.erase('a', 'asked', refuse, origin)).rejects.toThrow('It has 2 events');
    expect(decodeStream([noteEvents], (await log.stored('a')).rows)).toEqual(await log.read('a'));
    expect(await log.read('a')).toHaveLength(2);
  });

  it('takes nothing more, even from a process that has not heard of it', async () => {
    const [log, other] = [await site.log(), await site.log()];
    await add(other, 'a', note(secret), note(secret));
    await log.erase('a', secret, allow, origin);

    await expect(other.append('a', 2, [note('late')], origin)).rejects.toThrow(/version|erased/i);
    await expect(other.append('a', 3, [note('late')], origin)).rejects.toMatchObject(gone);
    expect(await payloads()).toHaveLength(3);
  });

  it('blanks what was put back when it is repeated, and records nothing more', async () => {
    const log = await site.log();
    await add(log, 'a', note(secret), note(secret));
    await log.erase('a', secret, allow, origin);
    await site.store.sql("UPDATE event_log SET payload = '{}' WHERE id = 2");

    expect(await log.erase('a', 'again', allow, origin)).toMatchObject(gone.erasure);
    expect(await payloads()).toEqual(['', '', `{"reason":"${secret}"}`]);
  });

  it("leaves another process's memory without being asked for", async () => {
    const [log, other] = [await site.log(), await site.log()];
    await add(other, 'a', note(secret), note(secret));
    await log.erase('a', secret, allow, origin);
    await eventually('the erasure to be heard of', () => other.tail.position === 4);

    await expect(other.read('a', 2)).rejects.toMatchObject(gone);
  });

  it('is not imitated by blanking payloads', async () => {
    await add(await site.log(), 'a', note(secret), note(secret));
    await site.store.sql("UPDATE event_log SET payload = '' WHERE stream_id = 'a'");

    await expect((await site.log()).read('a')).rejects.toThrow('Event 1 of a is blank');
  });
});
