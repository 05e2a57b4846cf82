import { desc, lt } from 'drizzle-orm';
import { z } from 'zod';
import type { ColumnKit, Database, TableDefinition } from '#database';
import { messageOf, Refusal } from '#errors';
import { digestOf, type Seal } from '#event-log';
import { toPage, type Page, type Paging } from '#rest';
import { parseJson } from '#text';
import { Verification } from './verify/inspector.js';

const Run = z.object({
  by: z.string(),
  startedAt: z.string(),
  endedAt: z.string().nullable().describe('Null while it runs, and if its process died.'),
  result: z.object(Verification.shape).nullable(),
  error: z.string().nullable().describe('Why it could not be carried out.'),
});
type Run = z.infer<typeof Run>;

export const VerificationRecord = Run.extend({
  number: z.int(),
  authentic: z.boolean().describe('It was recorded with this SECRET_KEY, and not changed since.'),
}).meta({ id: 'VerificationRecord' });
export type VerificationRecord = z.infer<typeof VerificationRecord>;

const columns = (kit: ColumnKit) => ({
  number: kit.int('number').notNull(),
  run: kit.text('run').notNull(),
  mac: kit.id('mac'),
});

/** Not events: an append to a damaged log may be refused, and would write over the signs of a cut. */
export const verificationsTable: TableDefinition<ReturnType<typeof columns>> = {
  name: 'log_verifications',
  columns,
  primaryKey: ['number'],
};

/** Who verified the log, when, and what they found. */
export class VerificationRecords {
  private readonly table;

  constructor(
    private readonly database: Database,
    private readonly seal: Seal | null,
  ) {
    this.table = database.table(verificationsTable);
  }

  /**
   * The start is recorded first, so that a run which dies never leaves an earlier success as the
   * latest. A store that cannot be written is still verified, and `warn` is told.
   */
  async during(
    by: string,
    verify: () => Promise<Verification>,
    warn: (message: string) => void,
  ): Promise<Verification> {
    const startedAt = new Date().toISOString();
    const begun: Run = { by, startedAt, endedAt: null, result: null, error: null };
    const unrecorded = (error: unknown): void =>
      warn(`The verification could not be recorded: ${messageOf(error)}`);
    // If this fails, the end is still tried, under a number of its own.
    const number = await this.save(begun).catch(() => undefined);
    const end = (outcome: Partial<Run>): Promise<unknown> =>
      this.save({ ...begun, endedAt: new Date().toISOString(), ...outcome }, number).catch(
        unrecorded,
      );
    const result = await verify().catch(async (error: unknown) => {
      // Only a refusal's message is known to be fit for any auditor to read.
      await end({ error: error instanceof Refusal ? error.message : 'The log could not be read.' });
      throw error;
    });
    await end({ result });
    return result;
  }

  /** Newest first. */
  async list({ cursor, limit }: Paging): Promise<Page<VerificationRecord>> {
    const { table } = this;
    const rows = await this.database.read((queries) =>
      queries
        .select()
        .from(table)
        .where(cursor === undefined ? undefined : lt(table.number, cursor))
        .orderBy(desc(table.number))
        .limit(limit + 1),
    );
    return toPage(
      rows,
      limit,
      ({ number }) => number,
      ({ number, run, mac }) => ({
        number,
        ...(Run.safeParse(parseJson(run)).data ?? UNREADABLE),
        authentic: mac !== null && mac === this.macOf(number, run),
      }),
    );
  }

  private save(outcome: Run, given?: number): Promise<number> {
    return this.database.withLock('verifications', async () => {
      const number = given ?? ((await this.list({ limit: 1 })).items[0]?.number ?? 0) + 1;
      const [run, writer] = [JSON.stringify(outcome), this.database.openWriter()];
      const row = { number, run, mac: this.macOf(number, run) };
      await writer
        .transaction((tx) => tx.write('REPLACE', this.table, [row]))
        .finally(() => writer.close());
      return number;
    });
  }

  // No event has a `seq` of 0, so neither kind of mac can pass for the other.
  private macOf(id: number, run: string): string | null {
    const place = { id, streamId: verificationsTable.name, seq: 0, ts: '', type: '', metadata: '' };
    return this.seal?.mac({ ...place, digest: digestOf(run) }) ?? null;
  }
}

const UNREADABLE: Run = {
  by: '',
  startedAt: new Date(0).toISOString(),
  endedAt: null,
  result: null,
  error: 'The record cannot be read.',
};
