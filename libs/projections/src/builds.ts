import { randomBytes } from 'node:crypto';
import { and, eq, getTableColumns, gt, lt, ne, sql } from 'drizzle-orm';
import { hasFault, type ColumnKit, type Database, type Row, type Table } from '#database';
import type { TableDefinition, Transaction, Writer } from '#database';
import type { Erasures } from '#event-log';
import type { Projection } from './projection.js';

const buildColumns = (kit: ColumnKit) => ({
  tableName: kit.id('table_name').notNull(),
  name: kit.id('name').notNull(),
  version: kit.int('version').notNull(),
  /** The table holds every event up to this id. */
  position: kit.int('position').notNull(),
  live: kit.bool('live').notNull(),
  /** The column that holds the stream's id, for releases that do not know this table. */
  streamColumn: kit.id('stream_column').notNull(),
  /** The head of the log when the build began. It never held what was erased by then. */
  bornAt: kit.int('born_at').notNull(),
  /** Raised by every change to the table, so that a writer who has missed one is refused. */
  turn: kit.int('turn').notNull(),
});

type BuildColumns = ReturnType<typeof buildColumns>;
export type Build = Row<BuildColumns>;

export const projectionBuildsTable: TableDefinition<BuildColumns> = {
  name: 'projection_builds',
  columns: buildColumns,
  primaryKey: ['tableName'],
};

/** Which physical tables each projection has, and how far each has got. */
export class Builds {
  private readonly table: Table<BuildColumns>;
  /** Once is enough. Projectors that purged at every try would void each other's batches for ever. */
  private readonly purged = new Set<number>();

  constructor(private readonly database: Database) {
    this.table = database.table(projectionBuildsTable);
  }

  async live(projection: Projection): Promise<Build | undefined> {
    const wanted = and(this.ofVersion(projection), eq(this.table.live, true));
    const [build] = await this.database.read((db) => db.select().from(this.table).where(wanted));
    return build;
  }

  async find(tableName: string): Promise<Build | undefined> {
    const wanted = eq(this.table.tableName, tableName);
    const [build] = await this.database.read((db) => db.select().from(this.table).where(wanted));
    return build;
  }

  /** Whether an earlier version's live table is further on than this one. */
  async trails({ name, version, position }: Build): Promise<boolean> {
    if (version === 1) return false;
    const { table } = this;
    const earlier = and(eq(table.name, name), lt(table.version, version), eq(table.live, true));
    const ahead = await this.database.read((db) =>
      db
        .select()
        .from(table)
        .where(and(earlier, gt(table.position, position))),
    );
    return ahead.length > 0;
  }

  /** Creates an empty table. The caller holds the projection's lock. */
  async create(projection: Projection, bornAt: number): Promise<Build> {
    const { name, version } = projection;
    const tableName = `${name}_v${version}_${randomBytes(4).toString('hex')}`;
    await this.database.createTable({ ...projection, name: tableName });
    const columns = getTableColumns(this.database.table(projection));
    const streamColumn = columns[projection.primaryKey[0] ?? '']?.name ?? '';
    return { tableName, name, version, position: 0, live: false, streamColumn, bornAt, turn: 0 };
  }

  register(tx: Transaction, build: Build): Promise<void> {
    return tx.write('INSERT', this.table, [build]);
  }

  /** Locks the build and moves it on. False if another process did, or the build is gone. */
  async advance(tx: Transaction, build: Build, position: number): Promise<boolean> {
    const { table } = this;
    const unmoved = and(eq(table.tableName, build.tableName), eq(table.turn, build.turn));
    const moved = { position, turn: build.turn + 1 };
    return (await tx.change(tx.queries.update(table).set(moved).where(unmoved))) === 1;
  }

  /**
   * Deletes erased streams from every table that has not reached their erasure, and may never.
   * One that has is left alone: it has deleted them itself, and may have a row for the erasure.
   */
  async purge(writer: Writer, erased: Erasures, except?: Build): Promise<void> {
    const { table } = this;
    for (const [streamId, id] of erased) {
      if (this.purged.has(id)) continue;
      const behind = and(lt(table.position, id), lt(table.bornAt, id));
      const builds = await this.database.read((db) => db.select().from(table).where(behind));
      for (const { tableName, streamColumn } of builds) {
        if (tableName === except?.tableName) continue;
        const columns = (kit: ColumnKit) => ({ key: kit.id(streamColumn) });
        const rows = this.database.table({ name: tableName, columns, primaryKey: ['key'] });
        const turned = { turn: sql`${table.turn} + 1` };
        const still = and(eq(table.tableName, tableName), behind);
        await writer
          .transaction(async (tx) => {
            if ((await tx.change(tx.queries.update(table).set(turned).where(still))) === 0) return;
            await tx.change(tx.queries.delete(rows).where(eq(rows.key, streamId)));
          })
          .catch((error: unknown) => {
            if (!hasFault(error, 'missing_table')) throw error;
          });
      }
      this.purged.add(id);
    }
  }

  /** Makes it the one build of its version. Other versions stay, for the processes that run them. */
  async promote(tx: Transaction, build: Build): Promise<void> {
    const { table } = this;
    const others = and(this.ofVersion(build), ne(table.tableName, build.tableName));
    await tx.change(tx.queries.delete(table).where(others));
    await tx.change(tx.queries.update(table).set({ live: true }).where(this.ofVersion(build)));
  }

  /** Points the projection's view at its newest live table, and drops the tables of no build. */
  async tidy({ name }: Projection): Promise<void> {
    const { table } = this;
    const builds = await this.database.read((db) =>
      db.select().from(table).where(eq(table.name, name)).orderBy(table.version),
    );
    const newest = builds.findLast((build) => build.live);
    if (newest) await this.database.replaceView(name, newest.tableName);
    const ours = new RegExp(`^${name}_v\\d+_[0-9a-f]{8}$`);
    const kept = new Set(builds.map((build) => build.tableName));
    await this.database.dropTables((candidate) => ours.test(candidate) && !kept.has(candidate));
  }

  private ofVersion({ name, version }: Pick<Build, 'name' | 'version'>) {
    return and(eq(this.table.name, name), eq(this.table.version, version));
  }
}
