import { describe, expect, it } from '@jest/globals';
import { eventually } from '../../../test/support/eventually.js';
import {
  books,
  Library,
  notesOf,
  noteWords,
  watched,
} from '../../../test/support/storage/books.js';
import { add, note, oneTo, origin } from '../../../test/support/storage/notes.js';
import { dialects } from '../../../test/support/stores.js';

/** Several batches. */
const MANY = 3500;
const allow = (): void => undefined;

describe.each(dialects)('Rebuilds and checks on %s', (dialect) => {
  const site = new Library(dialect);
  const longLog = async (): ReturnType<Library['open']> => {
    const instance = await site.open([books]);
    await add(instance.log, 'a', ...oneTo(MANY).map(note));
    await instance.projections.catchUp();
    return instance;
  };

  it('go on from where a stopped process left them, in a process that follows', async () => {
    const { projections: observer } = await longLog();
    const stopped = await site.unbuilt([watched((id) => id === 1500 && stop())]);
    const stop = (): void => void stopped.projections.close();
    await expect(stopped.projections.rebuild('books')).rejects.toThrow('aborted');
    const job = (await observer.statusOf('books')).builds.find(({ kind }) => kind === 'rebuild');
    expect(job?.position).toBeGreaterThan(1000);
    expect((await observer.readiness()).notes).toEqual([
      expect.stringMatching(/^The rebuild of books version 1 is at \d+% \(\d+ of 3501 events\)/),
    ]);

    const folded: number[] = [];
    (await site.unbuilt([watched((id) => folded.push(id))])).projections.follow();

    await eventually('the swap', async () => (await site.bookTables()).join() === job?.table);
    expect(folded).toEqual(oneTo(MANY + 1).slice(job?.position));
    expect(await notesOf(observer)).toEqual({ a: oneTo(MANY) });
  });

  it('are cancelled half-way, and leave only the live table', async () => {
    await longLog();
    const before = await site.bookTables();
    const interrupt = new AbortController();
    const { projections } = await site.unbuilt([watched(() => interrupt.abort())]);

    await expect(projections.rebuild('books', interrupt.signal)).rejects.toThrow('was cancelled');
    expect(await site.bookTables()).toEqual(before);
    await expect(projections.cancel('books')).rejects.toMatchObject({ kind: 'conflict' });
  });

  it('are joined by the same job, and keep out the other kind until cancelled', async () => {
    const [one, other] = [await site.open([books]), await site.open([books])];
    await Promise.all([one, other].map(({ projections }) => projections.start('books', 'rebuild')));
    expect(await site.bookTables()).toHaveLength(2);

    await expect(other.projections.check('books')).rejects.toThrow('A rebuild of books is under');
    await other.projections.cancel('books');
    expect(await other.projections.check('books')).toMatchObject({ differing: 0 });
    expect(await site.bookTables()).toHaveLength(1);
  });

  it('compare the words of a row, and quote none of them', async () => {
    const { log, projections } = await site.open([noteWords]);
    for (const text of ['marl harbour', 'harbour wall', 'marl harbour']) {
      for (const id of ['a', 'b']) await add(log, id, note(text));
      await projections.catchUp();
    }
    expect(await projections.check('note_words')).toMatchObject({ differing: 0 });

    const { builds } = await projections.statusOf('note_words');
    await site.store.sql(`DELETE FROM ${builds[0]?.table} WHERE stream_id = 'b'`);
    expect((await projections.check('note_words')).differences).toEqual(
      Array(3).fill({ key: { stream_id: 'b' }, kind: 'missing', columns: [] }),
    );
  });

  it('report changed, missing and extra rows, and mend nothing', async () => {
    const { log, projections } = await site.open([books]);
    for (const id of ['a', 'b', 'c', 'e', 'f']) await add(log, id, note({ x: 1, y: 2 }));
    await projections.catchUp();
    const [live] = await site.bookTables();
    for (const change of [
      `notes = 'not JSON' WHERE stream_id = 'a'`,
      `notes = '[{"y":2,"x":1}]' WHERE stream_id = 'b'`,
      `stream_id = 'd' WHERE stream_id = 'f'`,
    ]) {
      await site.store.sql(`UPDATE ${live} SET ${change}`);
    }
    const damaged = await site.viewed();

    expect(await projections.check('books')).toEqual({
      position: 6,
      rows: 6,
      differing: 3,
      differences: [
        { key: { stream_id: 'a' }, kind: 'changed', columns: ['notes'] },
        { key: { stream_id: 'd' }, kind: 'extra', columns: [] },
        { key: { stream_id: 'f' }, kind: 'missing', columns: [] },
      ],
    });
    expect(await site.viewed()).toEqual(damaged);
    expect(await site.bookTables()).toHaveLength(2);
    await projections.rebuild('books');
    expect(await site.bookTables()).toHaveLength(1);
  });

  it('find no difference while another instance writes, erases and reads', async () => {
    const [{ log, projections }, checker] = [await site.open([books]), await site.open([books])];
    await Promise.all(oneTo(1200).map((n) => log.append(`s${n}`, 0, [note(n)], origin)));
    const finished = new AbortController();
    const checks = (async () => {
      const reports = [];
      while (reports.length < 3) reports.push(await checker.projections.check('books'));
      return reports;
    })().finally(() => finished.abort());
    for (let n = 1; !finished.signal.aborted; n++) {
      await add(log, 's999', note(n));
      if (n < 999 && n % 3 === 0) {
        await log.erase(`s${n}`, 'asked', allow, origin);
        await projections.purge(`s${n}`);
      }
      await projections.catchUp();
    }

    const reports = await checks;
    expect(reports.flatMap(({ differences }) => differences)).toEqual([]);
    expect(new Set(reports.map(({ position }) => position)).size).toBeGreaterThan(1);
  });
});
