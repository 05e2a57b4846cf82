import { createConnection } from 'mysql2/promise';
import { Database } from '#database';
import { EventLog } from '#event-log';
import { eventTypes } from '#platform';
import { approvedDeliveries, foldTask } from '#tasks';
import type { Evidence, Logged, Sent } from './checker.js';
import type { Cluster } from './cluster.js';

/** Call it once the cluster's processes have ended. */
export async function gatherEvidence(cluster: Cluster, sent: readonly Sent[]): Promise<Evidence> {
  const complaintOf = async (...args: string[]): Promise<string | null> => {
    const program = cluster.command(...args);
    return (await program.finish()) === 0 ? null : program.stdout + program.stderr;
  };
  const [differences, tampering, { rows, tasks }] = await Promise.all([
    complaintOf('projections', 'rebuild', '--check'),
    complaintOf('log', 'verify'),
    readLog(cluster),
  ]);
  const { received, mishaps } = cluster;
  const posts = postsIn(cluster, tasks);
  return { rows, tasks, sent, received, posts, differences, tampering, mishaps };
}

async function readLog({ mysql, settings }: Cluster): Promise<Pick<Evidence, 'rows' | 'tasks'>> {
  const link = await createConnection({ ...mysql.address, database: settings.mysql?.database });
  const [found] = await link.query(
    'SELECT id, stream_id AS streamId, seq, type FROM event_log ORDER BY id',
  );
  await link.end();
  const rows = found as (Evidence['rows'][number] & { type: string })[];

  const database = await Database.open(settings);
  const log = await EventLog.open(database, settings.secretKey ?? '', eventTypes);
  const tasks = new Map<string, Logged[]>();
  for (const { streamId, type } of rows) {
    if (type === 'task/created') tasks.set(streamId, (await log.read(streamId)) as Logged[]);
  }
  await log.close();
  await database.close();
  return { rows, tasks };
}

function postsIn({ room }: Cluster, tasks: Evidence['tasks']): Evidence['posts'] {
  // WeChat knows nothing of tasks, so each article there was given a title of its own.
  const byTitle = new Map(
    [...tasks].flatMap(([id, events]) =>
      (approvedDeliveries(foldTask(events)) ?? []).map(({ rendition }) => [rendition.title, id]),
    ),
  );
  room.wechat.work();
  return [
    ...[...room.receiver.messages.values()].map(({ data }) => ({
      channel: 'webhook',
      taskId: data.taskId,
      text: data.content,
    })),
    ...[...room.wechat.published.values()].map(({ title, content }) => ({
      channel: 'wechat',
      taskId: byTitle.get(title) ?? title,
      text: content,
    })),
  ];
}
