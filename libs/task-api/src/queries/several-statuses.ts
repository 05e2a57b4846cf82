import { and, desc, eq, sql, type SQL } from 'drizzle-orm';
import type { Table } from '#database';
import type { tasksProjection } from '../views/tasks-projection.js';

type Tasks = Table<ReturnType<typeof tasksProjection.columns>>;

/**
 * Holds for the `count` newest tasks that meet `wanted` in any of the statuses. The index has each
 * status in order, but given them all at once, MySQL sorts every match or goes down the whole list.
 * It is one statement, so that a task which moves from one status to another is not missed.
 */
export function newestIn(
  statuses: readonly string[],
  tasks: Tasks,
  wanted: SQL | undefined,
  count: number,
): SQL {
  const { position } = tasks;
  const each = statuses.map((status) => {
    const where = and(eq(tasks.status, status), wanted);
    const newest = sql`SELECT ${position} FROM ${tasks} WHERE ${where} ORDER BY ${desc(position)} LIMIT ${count}`;
    return sql`SELECT * FROM (${newest}) AS newest`;
  });
  const page = sql`${sql.join(each, sql` UNION ALL `)} ORDER BY 1 DESC LIMIT ${count}`;
  return sql`${position} IN (SELECT * FROM (${page}) AS page)`;
}
