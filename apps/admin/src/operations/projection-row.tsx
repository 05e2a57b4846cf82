import { Button, Group, Progress, Table, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { client } from '../common/client';
import { counted, formatDuration, formatNumber } from '../common/format';
import { t } from '../common/language';
import { Notice } from '../common/notice';
import { useAction } from '../common/queries';
import { holds, useMe } from '../common/session';
import { Status } from '../common/status';
import {
  isAtWork,
  jobOf,
  liveTableOf,
  percentOf,
  PROJECTIONS,
  type Build,
  type Projection,
} from './jobs';
import classes from './operations.module.css';

type Verb = 'rebuild' | 'check' | 'cancel';

const VERBS = {
  rebuild: t('Rebuild', '重建'),
  check: t('Check', '核对'),
  cancel: t('Cancel', '取消'),
};
const SHOWN_DIFFERENCES = 5;

/** Each with the task status whose icon it borrows. */
const STATES: Readonly<Record<Projection['state'], readonly [string, string]>> = {
  live: ['done', t('Live', '正常')],
  building: ['running', t('Building', '构建中')],
  halted: ['failed', t('Halted', '已中止')],
  unbuilt: ['pending', t('Not built yet', '尚未构建')],
  foreign: ['pending', t("Another release's", '属于其他版本')],
};

export function ProjectionRow({ projection }: { projection: Projection }): ReactNode {
  const { name, version, state, lag } = projection;
  const [job, live] = [jobOf(projection), liveTableOf(projection)];
  // A rebuild that has finished leaves no trace but the table's new name.
  const [firstSeen] = useState(live);
  const act = useAction((verb: Verb) => client.projections[verb](name), { refresh: PROJECTIONS });
  const mayAct = holds(useMe().roles, 'admin') && state !== 'foreign';
  const verbs: Verb[] = isAtWork(job)
    ? ['cancel']
    : job?.error
      ? ['rebuild', 'cancel']
      : ['rebuild', 'check'];
  const fault = projection.error ?? job?.error;
  const [icon, label] = STATES[state];
  const note =
    job?.check?.differing === 0
      ? t(
          `${formatNumber(job.check.rows)} checked, none wrong`,
          `已核对 ${formatNumber(job.check.rows)} 行，无差异`,
        )
      : firstSeen !== undefined && live !== firstSeen && t('Rebuilt', '已重建');
  return (
    <Table.Tbody>
      <Table.Tr>
        <Table.Th scope="row" fw={500}>
          {name} <span className={classes.quiet}>v{version}</span>
        </Table.Th>
        <Table.Td>
          {job && isAtWork(job) ? (
            <JobProgress name={name} job={job} />
          ) : (
            <Group gap="0 8px">
              <Status status={icon} label={label} />
              <span role="status" className={classes.quiet}>
                {note}
              </span>
            </Group>
          )}
        </Table.Td>
        <Table.Td ta="right">{formatNumber(Math.max(lag, 0))}</Table.Td>
        <Table.Td>
          <Group gap={6} justify="flex-end">
            {mayAct &&
              // By place, so that the focus stays when Rebuild becomes Cancel.
              verbs.map((verb, place) => (
                <Button
                  key={place}
                  variant="default"
                  size="compact-xs"
                  aria-label={`${VERBS[verb]} ${name}`}
                  onClick={() => act.isPending || act.mutate(verb)}
                >
                  {VERBS[verb]}
                </Button>
              ))}
          </Group>
        </Table.Td>
      </Table.Tr>
      {(fault || !!job?.check?.differing) && (
        <Table.Tr>
          <Table.Td colSpan={4} pt={0}>
            {fault ? <Fault fault={fault} /> : job?.check && <Differences check={job.check} />}
          </Table.Td>
        </Table.Tr>
      )}
    </Table.Tbody>
  );
}

function JobProgress({ name, job }: { name: string; job: Build }): ReactNode {
  const doing = job.kind === 'check' ? t('Checking', '核对中') : t('Rebuilding', '重建中');
  const left = job.secondsLeft ? formatDuration(job.secondsLeft * 1000) : '';
  const pace =
    job.state === 'paused'
      ? t('waiting for a server', '等待服务器接手')
      : left && t(`${left} left`, `还需 ${left}`);
  return (
    <>
      <Text size="xs">{[`${doing} ${percentOf(job)}%`, pace].filter(Boolean).join(' · ')}</Text>
      <Progress size={4} value={percentOf(job)} aria-label={`${doing} ${name}`} />
    </>
  );
}

function Fault({
  fault: { eventId, type, reason, detail },
}: {
  fault: NonNullable<Build['error']>;
}): ReactNode {
  return (
    <Notice
      tone="bad"
      title={t(`Stopped at event ${eventId} (${type})`, `在第 ${eventId} 个事件（${type}）处中止`)}
    >
      {`${reason}\n${detail}`}
    </Notice>
  );
}

function Differences({
  check: { differing, differences },
}: {
  check: NonNullable<Build['check']>;
}): ReactNode {
  const rows = counted(differing, 'row', '行');
  const kinds = {
    changed: t('changed', '被改动'),
    missing: t('missing', '缺失'),
    extra: t('extra', '多余'),
  };
  return (
    <Notice
      tone="warn"
      title={t(
        `The check found ${rows} wrong. A rebuild mends that.`,
        `核对发现 ${rows}与日志不符，重建即可修复。`,
      )}
    >
      {differences
        .slice(0, SHOWN_DIFFERENCES)
        .map(
          ({ key, kind, columns }) =>
            `${Object.values(key).join(' ')}: ${kinds[kind]} ${columns.join(', ')}`,
        )
        .join('\n')}
    </Notice>
  );
}
