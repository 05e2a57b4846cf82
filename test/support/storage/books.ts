import type { ColumnKit, Row } from '#database';
import type { EventLog, EventTypes } from '#event-log';
import { Projections } from '#projections';
import type { EntryProjection, Projection, StateProjection } from '#projections';
import type { NoteEvent } from './notes.js';
import { Site } from './site.js';

const bookColumns = (kit: ColumnKit) => ({
  streamId: kit.id('stream_id').notNull(),
  notes: kit.json<unknown[]>('notes').notNull(),
  updatedAt: kit.time('updated_at').notNull(),
});
type BookColumns = ReturnType<typeof bookColumns>;

/** Lists every note, so that one applied twice, missed or out of order shows. */
export const books: StateProjection<BookColumns, NoteEvent> = {
  name: 'books',
  version: 1,
  columns: bookColumns,
  primaryKey: ['streamId'],
  types: ['note/added', 'note/cleared'],
  texts: ['value'],
  fold: (row, event) =>
    event.type === 'note/cleared'
      ? null
      : {
          streamId: event.streamId,
          notes: [...(row?.notes ?? []), event.data.value],
          updatedAt: event.ts,
        },
};

const lineColumns = (kit: ColumnKit) => ({
  streamId: kit.id('stream_id').notNull(),
  id: kit.int('id').notNull(),
});

export const lines: EntryProjection<ReturnType<typeof lineColumns>, NoteEvent> = {
  name: 'note_lines',
  version: 1,
  columns: lineColumns,
  primaryKey: ['streamId', 'id'],
  types: ['note/added'],
  texts: [],
  entries: ({ streamId, id }) => [{ streamId, id }],
};

const wordColumns = (kit: ColumnKit) => ({
  streamId: kit.id('stream_id').notNull(),
  words: kit.id('words').notNull(),
});

export const noteWords: EntryProjection<ReturnType<typeof wordColumns>, NoteEvent> = {
  name: 'note_words',
  version: 1,
  columns: wordColumns,
  primaryKey: ['streamId', 'words'],
  indexes: [{ on: ['words'], words: true }],
  types: ['note/added'],
  texts: ['value'],
  entries: (event) =>
    event.type === 'note/added'
      ? [{ streamId: event.streamId, words: String(event.data.value) }]
      : [],
};

export const rowsOf = (projections: Projections): Promise<Row<BookColumns>[]> =>
  projections.read(books, (db, table) => db.select().from(table).orderBy(table.streamId));
export const linesOf = (projections: Projections): Promise<{ id: number }[]> =>
  projections.read(lines, (db, table) => db.select().from(table).orderBy(table.id));

export async function notesOf(projections: Projections): Promise<Record<string, unknown[]>> {
  return Object.fromEntries((await rowsOf(projections)).map((row) => [row.streamId, row.notes]));
}

/** `books`, calling `hook` before each event. */
export const watched = (hook: (id: number) => void, version = 1): typeof books => ({
  ...books,
  version,
  fold: (row, event) => (hook(event.id), books.fold(row, event)),
});

export interface Instance {
  readonly log: EventLog;
  readonly projections: Projections;
}

/** A site whose instances have projections. */
export class Library extends Site {
  async unbuilt(list: Projection[], events?: EventTypes): Promise<Instance> {
    const database = await this.database();
    const log = await this.log({ database, events });
    const projections = new Projections(database, log, list);
    this.closeLater(() => projections.close());
    return { log, projections };
  }

  async open(list: Projection[] = [books, lines]): Promise<Instance> {
    const instance = await this.unbuilt(list);
    // A read gives up after a while, and making the tables on a busy machine can take that long.
    await instance.projections.catchUp();
    return instance;
  }

  async bookTables(): Promise<string[]> {
    return (await this.store.tables()).filter((name) => name.startsWith('books_')).toSorted();
  }

  viewed(): Promise<unknown[]> {
    return this.store.sql('SELECT stream_id, notes FROM books ORDER BY stream_id');
  }
}
