import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** What becomes of a commit. In each case the client sees only that its connection was cut. */
export type Mishap = 'is lost' | 'loses its reply' | 'arrives late';

/** A `COMMIT`, or the guarded insert that is a transaction by itself. */
const COMMITS = /COMMIT$|VALUES \(IF\(EXISTS/;

interface Place {
  readonly host: string;
  readonly port: number;
}

/** A loopback TCP proxy in front of the tests' MySQL, which can behave like a bad network. */
export class MysqlRelay {
  /** Befalls the next commit, and is then cleared. */
  nextCommit: Mishap | undefined;
  /** Swaps one text for another of the same length in whatever the server says. */
  rewrite: readonly [string, string] | undefined;
  /** Only a transaction with a statement that holds this meets the mishap. */
  onlyAfter = '';
  private late: { readonly after: string; send(): void } | undefined;
  private readonly sockets = new Set<Socket>();
  private readonly listener = createServer({ noDelay: true }, (client) => this.join(client));

  private constructor(private readonly mysql: Place) {}

  static async start(mysql: Place): Promise<MysqlRelay> {
    const relay = new MysqlRelay(mysql);
    await once(relay.listener.listen(0, '127.0.0.1'), 'listening');
    return relay;
  }

  /** The setting that sends a database's connections through here. */
  get env(): Record<string, string> {
    return { MYSQL_ADDRESS: `127.0.0.1:${(this.listener.address() as AddressInfo).port}` };
  }

  cutConnections(): void {
    for (const socket of this.sockets) socket.destroy();
    this.sockets.clear();
  }

  async close(): Promise<void> {
    this.cutConnections();
    await new Promise((resolve) => this.listener.close(resolve));
  }

  private join(client: Socket): void {
    const server = connect({ host: this.mysql.host, port: this.mysql.port, noDelay: true });
    let mishap: Mishap | undefined;
    let isWanted = false;
    for (const socket of [client, server]) {
      this.sockets.add(socket);
      socket.on('error', () => undefined).on('close', () => this.sockets.delete(socket));
    }
    server.on('close', () => client.destroy());
    client.on('close', () => mishap === 'arrives late' || server.destroy());
    server.on('data', (reply) => (mishap ? server.destroy() : client.write(this.rewritten(reply))));
    client.on('data', (request) => {
      const text = request.toString('latin1');
      isWanted ||= text.includes(this.onlyAfter);
      if (isWanted && COMMITS.test(text)) {
        [mishap, this.nextCommit, isWanted] = [this.nextCommit, undefined, false];
      }
      if (mishap === 'is lost' || mishap === 'arrives late') client.destroy();
      else server.write(request);

      if (mishap === 'arrives late') {
        // Not before the client has looked and found nothing. It then locks, and a transaction that
        // is still open keeps it waiting. An insert that never arrived does not, so it comes later.
        const after = text.endsWith('COMMIT') ? 'for update' : 'select `mac`';
        this.late = { after, send: () => server.write(request) };
      } else if (this.late && text.includes(this.late.after)) {
        this.late.send();
        this.late = undefined;
      }
    });
  }

  private rewritten(reply: Buffer): Buffer {
    if (!this.rewrite) return reply;
    return Buffer.from(reply.toString('latin1').replaceAll(...this.rewrite), 'latin1');
  }
}
