import { describe, expect, it, jest } from '@jest/globals';
import { handleCommand, originOf } from '#event-log';
import type { Caller, Command, Decider, EventLog } from '#event-log';
import { eventually } from '../../../test/support/eventually.js';
import { add, note, oneTo, origin, valuesOf } from '../../../test/support/storage/notes.js';
import type { NoteEvent } from '../../../test/support/storage/notes.js';
import { Site } from '../../../test/support/storage/site.js';
import { dialects } from '../../../test/support/stores.js';

type Sign = Command<'Sign', { name: string }>;

/** Each signature records how many events its decision had seen. */
const guestBook: Decider<number, Sign, NoteEvent> = {
  initialState: () => 0,
  evolve: (count) => count + 1,
  decide({ data: { name } }, count) {
    if (name === '') throw new Error('A name is needed');
    return [note(`${name} after ${count}`)];
  },
};

function sign(log: EventLog, name: string, caller: Caller = { actor: 'mei' }): Promise<number> {
  const command: Sign = { type: 'Sign', data: { name } };
  return handleCommand(log, guestBook, 'book', command, originOf(caller, command));
}

/** Makes `log` lose every race: between its read and its append, `rival` always gets in. */
function outrun(log: EventLog, rival: (expected: number) => Promise<unknown>): void {
  const append = log.append.bind(log);
  jest.spyOn(log, 'append').mockImplementation(async (streamId, expected, ...rest) => {
    await rival(expected);
    return append(streamId, expected, ...rest);
  });
}

describe.each(dialects)('handleCommand on %s', (dialect) => {
  const site = new Site(dialect);
  const keyed: Caller = { actor: 'mei', idempotencyKey: 'key-1' };

  it('decides each of many racing commands on all that came before it', async () => {
    const [log, other] = [await site.log(), await site.log()];
    const versions = await Promise.all(oneTo(12).map((n) => sign(n % 2 ? log : other, 'Mei')));

    expect(versions.toSorted((a, b) => a - b)).toEqual(oneTo(12));
    expect(await valuesOf(log, 'book')).toEqual(oneTo(12).map((n) => `Mei after ${n - 1}`));
  });

  it('neither refuses nor passes over a command on what it remembers of a stream', async () => {
    const [log, other] = [await site.log(), await site.log()];
    await sign(log, 'Mei');
    // As in the moment before this process hears of the other's events.
    await log.tail.close();
    const needing = (events: number, otherwise: () => NoteEvent[]): Promise<number> => {
      const decide = (_: Sign, count: number) => (count === events ? [note(count)] : otherwise());
      const command: Sign = { type: 'Sign', data: { name: 'Mei' } };
      return handleCommand(log, { ...guestBook, decide }, 'book', command, origin);
    };

    await sign(other, 'Ann');
    expect(await needing(2, () => [])).toBe(3);
    await sign(other, 'Ann');
    const refuse = (): never => {
      throw new Error('Too early');
    };
    expect(await needing(4, refuse)).toBe(5);
    await sign(other, 'Ann');
    expect(await needing(6, () => [note('stale')])).toBe(7);
    expect(await valuesOf(other, 'book')).not.toContain('stale');
  });

  it('passes on a refusal, and appends nothing', async () => {
    const log = await site.log();

    await expect(sign(log, '')).rejects.toThrow('A name is needed');
    expect(await log.read('book')).toEqual([]);
  });

  it('gives a repeat its first answer, in any instance, after the stream has moved on', async () => {
    const [log, other] = [await site.log(), await site.log()];
    expect(await Promise.all([log, other, log].map((one) => sign(one, 'Mei', keyed)))).toEqual([
      1, 1, 1,
    ]);
    await sign(log, 'Ann');

    expect(await sign(await site.log(), 'Mei', keyed)).toBe(1);
    expect(await valuesOf(log, 'book')).toEqual(['Mei after 0', 'Ann after 1']);
  });

  it("refuses an actor's key for another command, but not another actor's", async () => {
    const log = await site.log();
    await sign(log, 'Mei', keyed);

    await expect(sign(log, 'Ann', keyed)).rejects.toMatchObject({ kind: 'key_reused' });
    expect(await sign(log, 'Ann', { ...keyed, actor: 'ann' })).toBe(2);
  });

  it("gets a person's command through while another instance appends without pause", async () => {
    const [log, runner] = [await site.log(), await site.log()];
    const stop = new AbortController();
    let reached = 0;
    const running = (async () => {
      while (!stop.signal.aborted) reached = await add(runner, 'book', note('busy'));
    })();
    outrun(log, (expected) => eventually('the runner to get in', () => reached > expected));

    const version = await sign(log, 'Mei', keyed).finally(() => (stop.abort(), running));

    const values = await valuesOf(log, 'book');
    expect(values.filter((value) => value !== 'busy')).toEqual([`Mei after ${version - 1}`]);
    expect(values[version - 1]).not.toBe('busy');
  });
});
