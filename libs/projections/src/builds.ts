import { and, eq, inArray, ne, sql, type SQL } from 'drizzle-orm';
import type { Database, Table, Transaction, Writer } from '#database';
import { projectionBuildsTable } from './build.js';
import type { Build, BuildColumns, BuildState, Edition } from './build.js';

/** Which physical tables each projection has, and how far each has got. Every process shares it. */
export class Builds {
  readonly table: Table<BuildColumns>;

  constructor(
    private readonly database: Database,
    private readonly writer: Writer,
  ) {
    this.table = database.table(projectionBuildsTable);
  }

  all(where?: SQL): Promise<Build[]> {
    return this.database.read((db) => db.select().from(this.table).where(where));
  }

  async of(edition: Edition, ...states: BuildState[]): Promise<Build | undefined> {
    return (await this.all(and(this.ofEdition(edition), inArray(this.table.state, states))))[0];
  }

  async reload(build: Build): Promise<Build | undefined> {
    return (await this.all(this.is(build)))[0];
  }

  /** Nobody can move or change the build until the transaction ends. */
  async lock(tx: Transaction, build: Build): Promise<Build | undefined> {
    return (await tx.locking(tx.queries.select().from(this.table).where(this.is(build))))[0];
  }

  /** Takes the place of any earlier job of its edition. */
  register(build: Build): Promise<void> {
    return this.writer.transaction(async (tx) => {
      await this.discardIn(tx, and(this.ofEdition(build), ne(this.table.state, 'live')));
      await tx.write('INSERT', this.table, [build]);
    });
  }

  /** Locks the build and changes it. Undefined if someone has changed it since it was read. */
  async change(tx: Transaction, build: Build, changes: Partial<Build>): Promise<Build | undefined> {
    const { table } = this;
    const values = { ...changes, turn: build.turn + 1 };
    const unchanged = and(this.is(build), eq(table.turn, build.turn));
    const matched = await tx.change(tx.queries.update(table).set(values).where(unchanged));
    return matched === 1 ? { ...build, ...values } : undefined;
  }

  /** Makes it the one build of its edition. Others stay, for the processes that run them. */
  promote(build: Build): Promise<void> {
    return this.writer.transaction(async (tx) => {
      if (!(await this.change(tx, build, { state: 'live', usedAt: now() }))) return;
      const others = ne(this.table.tableName, build.tableName);
      await this.discardIn(tx, and(this.ofEdition(build), others));
    });
  }

  /** False if it is no longer in the state that it was read in. */
  discard(build: Build): Promise<boolean> {
    const still = and(this.is(build), eq(this.table.state, build.state));
    return this.writer.transaction(async (tx) => (await this.discardIn(tx, still)) > 0);
  }

  /** Says that it is in use, with no harm to its writer. False if it has left its state. */
  async touch(build: Build, changes: Partial<Build> = {}): Promise<boolean> {
    const { table } = this;
    const still = and(this.is(build), eq(table.state, build.state));
    const values = { ...changes, usedAt: now() };
    const matched = await this.writer.transaction((tx) =>
      tx.change(tx.queries.update(table).set(values).where(still)),
    );
    return matched === 1;
  }

  /** Says that the SQL view may point at this one too. */
  async alsoShown(build: Build): Promise<void> {
    await this.writer.transaction((tx) =>
      tx.change(tx.queries.update(this.table).set({ shown: true }).where(this.is(build))),
    );
  }

  /** Says that the view points at this table, or at none. */
  async onlyShown(name: string, tableName = ''): Promise<void> {
    const { table } = this;
    const shown = sql`${table.tableName} = ${tableName}`;
    await this.writer.transaction((tx) =>
      tx.change(tx.queries.update(table).set({ shown }).where(eq(table.name, name))),
    );
  }

  async remove(build: Build): Promise<void> {
    await this.writer.transaction((tx) =>
      tx.change(tx.queries.delete(this.table).where(this.is(build))),
    );
  }

  private discardIn(tx: Transaction, which: SQL | undefined): Promise<number> {
    const { table } = this;
    const values = { state: 'discarded', turn: sql`${table.turn} + 1` } as const;
    return tx.change(tx.queries.update(table).set(values).where(which));
  }

  private is({ tableName }: Build): SQL {
    return eq(this.table.tableName, tableName);
  }

  private ofEdition({ name, version, shape }: Edition): SQL | undefined {
    const { table } = this;
    return and(eq(table.name, name), eq(table.version, version), eq(table.shape, shape));
  }
}

export const now = (): string => new Date().toISOString();
