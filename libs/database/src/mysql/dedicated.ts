import type { Connection as Link } from 'mysql2';
import PQueue from 'p-queue';
import type { MysqlSettings } from '#config';
import { hashText } from '#text';
import { DatabaseError, isRefusedRow, type Connection, type Line, type Lock } from '../driver.js';
import { connect, connectionOptions, connectionOver, fitsOneStatement } from './connection.js';
import { sender, SESSION_SETUP } from './connection.js';

/** The server drops a connection that is silent this long, and with it a frozen holder's locks. */
const SILENCE_SECONDS = 5;
const PING_MS = 1000;

/** A connection that may hold locks: pinged while its process runs, and never reused after a fault. */
class DedicatedConnection {
  readonly connection: Connection;
  readonly ready: Promise<unknown>;
  readonly send;
  alive = true;
  /** When the latest statement that the server answered was sent. */
  private heardAt = performance.now();
  private autocommit = false;
  private readonly link: Link;
  private readonly pinger = setInterval(() => this.ping(), PING_MS).unref();
  private readonly waiting = new Set<(error: DatabaseError) => void>();

  constructor(settings: MysqlSettings) {
    this.link = connect(connectionOptions(settings));
    this.link.on('error', () => this.destroy());
    const send = sender(this.link);
    this.send = <Result>(sql: string, values?: unknown[]) =>
      new Promise<Result>((resolve, reject) => {
        if (!this.alive) return reject(lost());
        const sentAt = performance.now();
        // The driver never answers a statement that was waiting when its connection was destroyed.
        this.waiting.add(reject);
        send<Result>(sql, values).then(
          (result) => {
            this.waiting.delete(reject);
            this.heardAt = sentAt;
            resolve(result);
          },
          (error: DatabaseError) => {
            this.waiting.delete(reject);
            reject(error);
            // A statement that was a transaction by itself, and was refused, has left nothing.
            // Any other fault may lie with this server, such as one that a failover made read-only.
            if (!this.autocommit || !isRefusedRow(error)) this.destroy();
          },
        );
      });
    this.connection = connectionOver(this.send);
    const limits = ['wait_timeout', 'net_read_timeout', 'net_write_timeout']
      .map((name) => `${name} = ${SILENCE_SECONDS}`)
      .join(', ');
    this.ready = this.send(`${SESSION_SETUP}, ${limits}, autocommit = 0`);
  }

  /** Known without asking, so that a process woken from a freeze does not act on a lost lock. */
  get fresh(): boolean {
    return this.alive && performance.now() - this.heardAt < SILENCE_SECONDS * 1000;
  }

  async setAutocommit(on: boolean): Promise<void> {
    await this.ready;
    if (this.autocommit !== on) await this.send('SET autocommit = ?', [Number(on)]);
    this.autocommit = on;
  }

  destroy(): void {
    if (!this.alive) return;
    this.alive = false;
    clearInterval(this.pinger);
    this.link.destroy();
    for (const reject of this.waiting) reject(lost());
  }

  private ping(): void {
    if (this.waiting.size === 0) this.send('DO 1').catch(() => this.destroy());
  }
}

const lost = (): DatabaseError => new DatabaseError('transient', 'the connection was lost');

export function mysqlLine(settings: MysqlSettings): Line {
  const queue = new PQueue({ concurrency: 1 });
  let dedicated: DedicatedConnection | undefined;
  const inTurn = <T>(work: (current: DedicatedConnection) => Promise<T>): Promise<T> =>
    queue.add(() => {
      if (!dedicated?.alive) dedicated = new DedicatedConnection(settings);
      return work(dedicated);
    });
  const transaction: Line['transaction'] = (work) =>
    inTurn(async (current) => {
      try {
        // With autocommit off a transaction begins at its first statement, which saves a round trip.
        await current.setAutocommit(false);
        const result = await work(current.connection);
        await current.send('COMMIT');
        return result;
      } catch (error) {
        // Some errors undo only their own statement, and the next COMMIT would keep the others.
        current.destroy();
        throw error;
      }
    });
  return {
    transaction,
    insert: (head, rows, guard) =>
      fitsOneStatement(rows)
        ? inTurn(async (current) => {
            await current.setAutocommit(true);
            await current.connection.insert(head, rows, guard);
          })
        : transaction((connection) => connection.insert(head, rows, guard)),
    close: () => dedicated?.destroy(),
  };
}

export function mysqlLock(settings: MysqlSettings, name: string): Lock {
  // Lock names are server-wide, and at most 64 characters.
  const key = `imprimatur:${hashText(`${settings.database}/${name}`)}`;
  let dedicated: DedicatedConnection | undefined;
  let owner: DedicatedConnection | undefined;
  return {
    get held() {
      return owner?.fresh === true;
    },
    async tryAcquire() {
      if (owner?.fresh) return true;
      if (!dedicated?.fresh) {
        // After a freeze the server has dropped it, though this side may not have heard yet.
        dedicated?.destroy();
        dedicated = new DedicatedConnection(settings);
      }
      const current = dedicated;
      await current.ready;
      const [row] = await current.send<[unknown][]>('SELECT GET_LOCK(?, 0)', [key]);
      owner = row?.[0] === 1 ? current : undefined;
      return owner !== undefined;
    },
    release: () => dedicated?.destroy(),
  };
}
