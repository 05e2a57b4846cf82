import type { ColumnKit, Database, Row, Table, TableDefinition, Writer } from '#database';
import type { Site } from './site.js';

const sampleColumns = (kit: ColumnKit) => ({
  key: kit.id('key').notNull(),
  text: kit.text('text'),
  int: kit.int('int'),
  bool: kit.bool('bool'),
  json: kit.json<unknown>('json'),
  time: kit.time('time'),
});

type SampleColumns = ReturnType<typeof sampleColumns>;
export type Sample = Row<SampleColumns>;

const definition: TableDefinition<SampleColumns> = {
  name: 'samples',
  columns: sampleColumns,
  primaryKey: ['key'],
};

export function sample(key: string, values: Partial<Sample> = {}): Sample {
  return { key, text: null, int: null, bool: null, json: null, time: null, ...values };
}

/** A table with a column of every kind. */
export class Samples {
  readonly table: Table<SampleColumns>;
  readonly writer: Writer;

  private constructor(readonly database: Database) {
    this.table = database.table(definition);
    this.writer = database.openWriter();
  }

  static async on(site: Site): Promise<Samples> {
    const samples = new Samples(await site.database());
    site.closeLater(() => samples.writer.close());
    await samples.database.createTable(definition);
    return samples;
  }

  /** In one transaction, with a statement for each row. */
  insert(...rows: Sample[]): Promise<void> {
    return this.writer.transaction(async (tx) => {
      for (const row of rows) await tx.write('INSERT', this.table, [row]);
    });
  }

  all(): Promise<Sample[]> {
    return this.database.read((db) => db.select().from(this.table).orderBy(this.table.key));
  }
}
