import { randomBytes } from 'node:crypto';
import type { MysqlSettings } from '#config';
import { codeOf } from '#errors';
import type { MysqlFacts } from '../examine.js';
import { quote } from '../tables.js';
import { connect, connectionOptions, sender } from './connection.js';

/**
 * MySQL checks a privilege before it looks for the table, so a statement on a table that does not
 * exist shows whether it would be allowed. Unlike reading grants, that sees roles and wildcards.
 */
const trialsOn = (table: string): Record<string, string> => ({
  SELECT: `SELECT 1 FROM ${table}`,
  INSERT: `INSERT INTO ${table} VALUES (1)`,
  UPDATE: `UPDATE ${table} SET a = 1`,
  DELETE: `DELETE FROM ${table}`,
  CREATE: `CREATE TABLE ${table} (a INT, a INT)`,
  DROP: `DROP TABLE ${table}`,
  'CREATE VIEW': `CREATE VIEW ${table} (a, b) AS SELECT 1`,
});

export async function factsOf(settings: MysqlSettings): Promise<MysqlFacts> {
  const link = connect({ ...connectionOptions(settings), database: undefined });
  link.on('error', () => link.destroy());
  const send = sender(link);
  const isDenied = (sql: string): Promise<boolean> =>
    new Promise((resolve) =>
      link.query(sql, (error) => resolve(codeOf(error)?.endsWith('ACCESS_DENIED_ERROR') === true)),
    );
  try {
    const variables = Object.fromEntries(await send<[string, string][]>('SHOW GLOBAL VARIABLES'));
    const [[, cipher]] = await send<[[string, string]]>("SHOW SESSION STATUS LIKE 'Ssl_cipher'");
    const [[user]] = await send<[[string]]>('SELECT CURRENT_USER()');
    const absent = `${quote(settings.database)}.absent_${randomBytes(8).toString('hex')}`;
    const missingPrivileges: string[] = [];
    for (const [privilege, sql] of Object.entries(trialsOn(absent))) {
      if (await isDenied(sql)) missingPrivileges.push(privilege);
    }
    return {
      variables,
      cipher,
      account: user.replace(/^(.*)@(.*)$/, "'$1'@'$2'"),
      missingPrivileges,
    };
  } finally {
    link.destroy();
  }
}
