// Another process on a test's store. It runs one job, once a line arrives on standard input.
import { writeSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { parseSettings } from '#config';
import { Database } from '#database';
import { EventLog } from '#event-log';
import { add, note, noteEvents, oneTo, origin, SECRET_KEY } from './notes.js';

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

// Unbuffered, so that a line is out before a freeze.
const say = (line: string): number => writeSync(1, `${line}\n`);

function freeze(): void {
  say('freezing');
  process.kill(process.pid, 'SIGSTOP');
}

async function withLog(database: Database, work: (log: EventLog) => unknown): Promise<void> {
  const log = await EventLog.open(database, SECRET_KEY, [noteEvents]);
  await work(log);
  await log.close();
}

const jobs = {
  start: (database: Database) => withLog(database, () => say('started')),

  /** Forty notes on each of three streams of its own, and ten on one that all writers share. */
  write: (database: Database, name: string) =>
    withLog(database, (log) => {
      const fill = async (streamId: string, count: number): Promise<void> => {
        for (const n of oneTo(count)) await add(log, streamId, note(`${name}${n}`));
      };
      return Promise.all([fill('shared', 10), ...oneTo(3).map((n) => fill(`${name}-${n}`, 40))]);
    }),

  holdLock: (database: Database, name: string) =>
    database.withLock(name, () => {
      say('holding');
      return lines.next();
    }),

  async freezeWithLock(database: Database, name: string) {
    const lock = database.openLock(name);
    say(`acquired: ${await lock.tryAcquire()}`);
    freeze();
    say(`held on waking: ${lock.held}`);
    say(`acquired again: ${await lock.tryAcquire()}`);
    lock.release();
  },

  freezeWhileDeciding: (database: Database, streamId: string) =>
    withLog(database, (log) => {
      let decisions = 0;
      const decide = (events: readonly unknown[]) => {
        if (++decisions === 1) freeze();
        return [note(`woken, after ${events.length}`)];
      };
      return log.appendUnderLock(streamId, decide, origin);
    }),
};

export type Job = keyof typeof jobs;

const [job, argument = ''] = process.argv.slice(2);
say('loaded');
await lines.next();
const database = await Database.open(parseSettings(process.env));
await jobs[job as Job](database, argument);
await database.close();
