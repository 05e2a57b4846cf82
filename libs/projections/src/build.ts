import { getTableColumns, type Column } from 'drizzle-orm';
import { z } from 'zod';
import { bindTable, type ColumnKit, type Row, type TableDefinition } from '#database';
import { Refusal } from '#errors';
import type { EventFault } from '#event-log';
import { cutTo, hashText } from '#text';
import type { Projection } from './projection.js';

const MAX_DETAIL = 1000;

export const Fault = z.object({
  eventId: z.int(),
  type: z.string(),
  streamId: z.string(),
  reason: z.string(),
  detail: z.string().describe("The error's own message, which may quote the event."),
});
export type Fault = z.infer<typeof Fault>;

export const Difference = z.object({
  key: z.record(z.string(), z.union([z.string(), z.number()])),
  kind: z.enum(['changed', 'missing', 'extra']).describe('What is wrong with the live row.'),
  columns: z.array(z.string()),
});
export type Difference = z.infer<typeof Difference>;

/** It holds no values but keys, so that erasure has nothing to take out of it. */
export const CheckReport = z.object({
  position: z.int().describe('Both tables were compared as of this event.'),
  rows: z.int(),
  differing: z.int(),
  differences: z.array(Difference).describe('The first 100.'),
});
export type CheckReport = z.infer<typeof CheckReport>;

/** A `rebuild` becomes `live` and a `check` becomes `checked`. A `discarded` one awaits dropping. */
export type BuildState = Job | 'live' | 'checked' | 'discarded';
export type Job = 'rebuild' | 'check';

const buildColumns = (kit: ColumnKit) => ({
  tableName: kit.id('table_name').notNull(),
  name: kit.id('name').notNull(),
  version: kit.int('version').notNull(),
  shape: kit.id('shape').notNull(),
  state: kit.id('state').$type<BuildState>().notNull(),
  /** The table holds every event up to this id. */
  position: kit.int('position').notNull(),
  /** Raised by every change to the table, so that a writer who has missed one is refused. */
  turn: kit.int('turn').notNull(),
  /** The head of the log when the build began. It never held what was erased by then. */
  bornAt: kit.int('born_at').notNull(),
  /** The column that holds the stream's id, for releases that do not know this table. */
  streamColumn: kit.id('stream_column').notNull(),
  /** The SQL view points at it. While the view moves, both of its tables say so. */
  shown: kit.bool('shown').notNull(),
  usedAt: kit.time('used_at').notNull(),
  /** Positions a second. */
  rate: kit.int('rate').notNull(),
  fault: kit.json<Fault>('fault'),
  report: kit.json<CheckReport>('report'),
});

export type BuildColumns = ReturnType<typeof buildColumns>;
export type Build = Row<BuildColumns>;

export const projectionBuildsTable: TableDefinition<BuildColumns> = {
  name: 'projection_builds',
  columns: buildColumns,
  primaryKey: ['tableName'],
};

/** What a build must match for this release to use it. */
export type Edition = Pick<Build, 'name' | 'version' | 'shape'>;

/** The shape makes a changed table a new edition even if nobody remembered to raise the version. */
export function editionOf(projection: Projection): Edition {
  const { name, version, primaryKey, indexes } = projection;
  const columns = Object.values<Column>(getTableColumns(bindTable(projection, 'mysql')));
  const declared = columns.map((column) => [column.name, column.getSQLType(), column.notNull]);
  return { name, version, shape: hashText(JSON.stringify([declared, primaryKey, indexes])) };
}

export const isOf = (edition: Edition, build: Edition): boolean =>
  build.name === edition.name && build.version === edition.version && build.shape === edition.shape;

export const isJob = ({ state }: Build): boolean => state === 'rebuild' || state === 'check';

/** A check that found differences keeps its table, for the operator to look at. */
export const hasTable = ({ report }: Build): boolean => report?.differing !== 0;

export function faultOf({ event, reason, detail }: EventFault): Fault {
  const { id: eventId, type, streamId } = event;
  return { eventId, type, streamId, reason, detail: cutTo(detail, MAX_DETAIL) };
}

/** Holds nothing that a user wrote. */
export const describeFault = ({ eventId, type, reason }: Fault): string =>
  `stopped at event ${eventId} (${type}): ${reason}`;

export class Halted extends Refusal {
  constructor(
    name: string,
    readonly fault: Fault,
  ) {
    super('unavailable', `${name} ${describeFault(fault)}. ${fault.detail}`);
  }
}

export function unlessHalted(error: unknown): void {
  if (!(error instanceof Halted)) throw error;
}
