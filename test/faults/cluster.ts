import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createPool, type Pool, type RowDataPacket } from 'mysql2/promise';
import { parseSettings, type Settings } from '#config';
import { ImprimaturClient } from '#sdk';
import { hashText } from '#text';
import { Newsroom } from '../support/channels/newsroom.js';
import { Program } from '../support/programs.js';
import { startMysql } from '../support/servers/mysql.js';
import { onExit } from '../support/servers/on-exit.js';
import type { Server } from '../support/servers/server.js';
import { startValkey, urlOf } from '../support/servers/valkey.js';
import { StandIn } from '../support/stand-in/server.js';
import { MysqlRelay } from '../support/storage/mysql-relay.js';
import type { Evidence } from './checker.js';

export const LEASE_MS = 2000;
export const MODEL_TIMEOUT_MS = 4000;
const TOKEN = 'the-token-of-a-fault-run';

export const SERVERS = ['server-1', 'server-2'] as const;
export const WORKERS = ['worker-1', 'worker-2', 'worker-3'] as const;
export type Member = (typeof SERVERS)[number] | (typeof WORKERS)[number];

/** Two servers and three workers, each with a data folder of its own, and all that they talk to. */
export class Cluster {
  /** Exits that nobody asked for, and errors that the product did not expect. */
  readonly mishaps: string[] = [];
  readonly received: Evidence['received'][number][] = [];
  private readonly reader: Pool;
  private readonly folder = mkdtempSync(join(tmpdir(), 'imprimatur-cluster-'));
  private readonly programs = new Map<Member, Program>();
  private readonly clients = new Map<Member, ImprimaturClient>();
  private readonly forget = onExit(() => this.abandon());

  private constructor(
    readonly mysql: Server,
    readonly valkey: Server,
    readonly relay: MysqlRelay,
    readonly model: StandIn,
    readonly room: Newsroom,
    /** The command of another build than the checkout's. */
    private readonly release: string | undefined,
  ) {
    this.reader = createPool({ ...mysql.address, rowsAsArray: true });
    model.onCall = async ({ bytes, at }) => {
      const call = { hash: hashText(String(bytes)), at, head: Infinity };
      this.received.push(call);
      // While MySQL is away, only the times can be compared.
      await this.reader.query<RowDataPacket[]>('SELECT MAX(id) FROM imprimatur.event_log').then(
        ([[row]]) => (call.head = Number(row?.[0])),
        () => undefined,
      );
    };
  }

  static async start(release?: string): Promise<Cluster> {
    const [mysql, valkey, model, room] = await Promise.all([
      startMysql(['--performance-schema=OFF']),
      startValkey(),
      StandIn.start(),
      Newsroom.open(false),
    ]);
    const relay = await MysqlRelay.start(mysql.address);
    const cluster = new Cluster(mysql, valkey, relay, model, room, release);
    await Promise.all([...SERVERS, ...WORKERS].map((member) => cluster.launch(member)));
    return cluster;
  }

  /** One for each server that has ever run, whether or not it runs now. */
  get servers(): ImprimaturClient[] {
    return [...this.clients.values()];
  }

  get settings(): Settings {
    return parseSettings(this.envOf('server-1'));
  }

  async launch(member: Member): Promise<void> {
    const isServer = member.startsWith('server');
    const program = this.run(
      member,
      isServer ? ['serve', '--no-tasks', '--no-projections'] : ['worker'],
    );
    this.programs.set(member, program);
    void program.exited.then((code) => {
      if (this.programs.get(member) === program) this.mishaps.push(`${member} ended with ${code}`);
      const trace = /.*\n\s+at .*|.*\\n\s+at .*/.exec(program.stderr);
      if (trace) this.mishaps.push(`${member} logged ${trace[0]}`);
      if (process.env['SHOW_LOGS']) console.error(`--- ${member}\n${program.stderr}`);
    });
    const [, url] = await program.printed(/listening on (\S+)\n|is working/);
    if (url) this.clients.set(member, new ImprimaturClient({ url, token: TOKEN }));
  }

  async end(member: Member, signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    const program = this.programs.get(member);
    this.programs.delete(member);
    const code = await program?.kill(signal);
    if (signal === 'SIGTERM' && code !== 0) this.mishaps.push(`${member} stopped with ${code}`);
  }

  signal(member: Member, signal: 'SIGSTOP' | 'SIGCONT'): void {
    this.programs.get(member)?.child.kill(signal);
  }

  /** A command on the first server's machine. */
  command(...args: string[]): Program {
    return this.run('server-1', args);
  }

  async endAll(): Promise<void> {
    await Promise.all([...this.programs.keys()].map((member) => this.end(member, 'SIGTERM')));
  }

  async close(): Promise<void> {
    this.abandon();
    this.forget();
    await Promise.all([
      this.reader.end(),
      this.relay.close(),
      this.model.close(),
      this.room.close(),
    ]);
    await Promise.all([this.mysql.stop(), this.valkey.stop()]);
  }

  private abandon(): void {
    for (const program of this.programs.values()) program.child.kill('SIGKILL');
    this.programs.clear();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }

  private run(member: Member, args: string[]): Program {
    mkdirSync(join(this.folder, member), { recursive: true });
    const entry = this.release === undefined ? undefined : [this.release];
    return new Program(args, this.envOf(member), this.folder, entry);
  }

  private envOf(member: Member): Record<string, string> {
    return {
      ...this.relay.env,
      ...this.model.settings,
      ...this.room.settings,
      MYSQL_USERNAME: this.mysql.address.user,
      REDIS_URL: urlOf(this.valkey.address),
      DATA_DIR: join(this.folder, member),
      PORT: '0',
      ADMIN_TOKEN: TOKEN,
      SECRET_KEY: 'the-key-that-every-machine-shares',
      LEASE_MS: String(LEASE_MS),
      TASK_CONCURRENCY: '4',
      LLM_TIMEOUT_MS: String(MODEL_TIMEOUT_MS),
      LLM_RETRY_DELAY_MS: '50',
      CHANNEL_RETRY_DELAY_MS: '200',
    };
  }
}
