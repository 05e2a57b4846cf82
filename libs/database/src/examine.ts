import type { MysqlSettings } from '#config';

export interface MysqlFacts {
  /** The server's global variables. */
  readonly variables: Readonly<Record<string, string>>;
  /** Empty if the connection is not encrypted. */
  readonly cipher: string;
  /** As `GRANT` names it. */
  readonly account: string;
  /** Those that the product uses and the account lacks on its database. */
  readonly missingPrivileges: readonly string[];
}

/** Changes nothing, and needs no privilege. It rejects if it cannot connect. */
export async function examineMysql(settings: MysqlSettings): Promise<MysqlFacts> {
  return (await import('./mysql/facts.js')).factsOf(settings);
}
