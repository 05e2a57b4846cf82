import { setTimeout as sleep } from 'node:timers/promises';
import { count, isNotNull } from 'drizzle-orm';
import { Gauge, Registry } from 'prom-client';
import type { Backlog } from '#engine';
import type { Projections } from '#projections';
import { approvalsProjection } from '#task-api';

/** Well under the ten seconds that Prometheus waits, so that an outage is seen and not a gap. */
const PATIENCE_MS = 4000;

export interface Sources {
  readonly projections: Projections;
  readonly backlog: Backlog;
}

/** Read from the database, so every process gives the same. One that cannot be read is left out. */
export async function installationMetrics({ projections, backlog }: Sources): Promise<Registry> {
  const registry = new Registry();
  const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
    new Gauge({ name: `imprimatur_${name}`, help, labelNames, registers: [registry] });
  const late = sleep(PATIENCE_MS, undefined, { ref: false });
  const inTime = <T>(reading: Promise<T>): Promise<T | undefined> =>
    Promise.race([reading.catch(() => undefined), late]);

  // First, because reading a table brings it up to date.
  const status = await inTime(projections.status());
  gauge('database_up', 'Whether this process reached the database').set(status ? 1 : 0);
  if (!status) return registry;
  const head = Math.max(...status.map(({ position, lag }) => position + lag));
  gauge('log_events', 'Events in the log').set(head);
  const lags = gauge('projection_lag_events', 'Events that a table lacks', 'projection');
  const halted = gauge('projection_halted', 'Whether a fault has stopped a table', 'projection');
  for (const { name, lag, state } of status.filter((one) => one.state !== 'foreign')) {
    lags.labels(name).set(lag);
    halted.labels(name).set(state === 'halted' ? 1 : 0);
  }

  const [depth, gates] = await Promise.all([
    inTime(backlog.size()),
    inTime(openGates(projections)),
  ]);
  gauge('queue_limit', 'The depth at which new tasks are refused').set(backlog.limit);
  if (depth !== undefined) gauge('queue_depth', 'Tasks running or waiting to run').set(depth);
  if (gates) {
    gauge('approvals_open', 'Gates that wait for a person').set(gates.open);
    const ageMs = gates.since === undefined ? 0 : Date.now() - Date.parse(gates.since);
    gauge('oldest_approval_age_seconds', 'The longest wait at a gate').set(ageMs / 1000);
  }
  return registry;
}

/** Both queries stay inside one index. */
function openGates(projections: Projections): Promise<{ open: number; since: string | undefined }> {
  return projections.read(approvalsProjection, async (queries, table) => {
    const isOpen = isNotNull(table.position);
    const [all] = await queries.select({ open: count() }).from(table).where(isOpen);
    const [oldest] = await queries
      .select({ approval: table.approval })
      .from(table)
      .where(isOpen)
      .orderBy(table.position)
      .limit(1);
    return { open: all?.open ?? 0, since: oldest?.approval?.waitingSince };
  });
}
