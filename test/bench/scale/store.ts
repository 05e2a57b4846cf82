import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { escapeId } from 'mysql2/promise';
import { Checkpointer } from '#audit';
import { parseSettings } from '#config';
import { Database, type Dialect } from '#database';
import { eventLogTable, Seal, type EventRow } from '#event-log';
import { withPlatform } from '#platform';
import { hashText } from '#text';
import { connectTo, mysqlEnv } from '../../support/stores.js';
import { runRealTasks } from './real-tasks.js';
import { replicate } from './replicate.js';

const SECRET_KEY = 'a key that only the benchmark uses';
const ROWS_A_COMMIT = 5000;

export interface Store {
  readonly dialect: Dialect;
  readonly events: number;
  /** The settings that select it. */
  readonly env: Record<string, string>;
}

export function storeIn(folder: string, dialect: Dialect, events: number): Store {
  const DATA_DIR = join(folder, `${dialect}-${events}`);
  const database = `imprimatur_scale_${hashText(DATA_DIR).slice(0, 12)}`;
  const env = { DATA_DIR, SECRET_KEY, ...(dialect === 'mysql' && mysqlEnv(database)) };
  return { dialect, events, env };
}

/** Unless an earlier run has. Every store in a folder is made from the same real tasks. */
export async function generate(folder: string, store: Store): Promise<void> {
  const settings = parseSettings(store.env);
  const marker = join(settings.dataDir, 'generated');
  if (existsSync(marker)) return;
  await remove(store);
  mkdirSync(settings.dataDir, { recursive: true });
  const tasks = join(folder, 'real-tasks.json');
  if (!existsSync(tasks)) writeFileSync(tasks, JSON.stringify(await runRealTasks()));
  const real = JSON.parse(readFileSync(tasks, 'utf8')) as EventRow[];

  console.error(`Generating ${store.events} events on ${store.dialect}`);
  const database = await Database.open(settings);
  const [writer, log] = [database.openWriter(), database.table(eventLogTable)];
  const rows: EventRow[] = [];
  const commit = (): Promise<void> =>
    writer.transaction((tx) => tx.write('INSERT', log, rows.splice(0)));
  for (const row of replicate(real, store.events, new Seal(SECRET_KEY))) {
    if (rows.push(row) === ROWS_A_COMMIT) await commit();
  }
  await commit();
  writer.close();
  await database.close();
  // Or the platform would sign the whole log in the background of the first measure.
  await withPlatform(settings, (context) => context.get(Checkpointer).signToHead());
  writeFileSync(marker, '');
}

export async function remove({ env }: Store): Promise<void> {
  const { mysql, dataDir } = parseSettings(env);
  rmSync(dataDir, { recursive: true, force: true });
  if (!mysql) return;
  const connection = await connectTo({ ...mysql, database: undefined });
  await connection.query(`DROP DATABASE IF EXISTS ${escapeId(mysql.database)}`);
  await connection.end();
}
