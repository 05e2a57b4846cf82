import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Notice, NoticeDestination } from '#sdk';
import { Ago } from '../common/ago';
import { client } from '../common/client';
import { counted, formatMoment } from '../common/format';
import { t } from '../common/language';
import { keys, useAction } from '../common/queries';
import { holds, useMe } from '../common/session';
import { Status } from '../common/status';
import classes from './notices.module.css';
import { describeProblem, destinationName, kindName, STATUSES, subjectOf } from './wording';

export function DestinationRow({ destination }: { destination: NoticeDestination }): ReactNode {
  const { name, signed, state, pausedUntil, attemptedAt, problem } = destination;
  const until = pausedUntil && formatMoment(pausedUntil);
  const notes = [
    problem && describeProblem(problem),
    until && t(`Nothing is sent until ${until}.`, `${until} 之前暂停发送。`),
    state === 'gone' &&
      t('Change the URL, or send a test once it is back.', '请更换 URL，或在它恢复后发送测试。'),
  ];
  return (
    <li className={classes.row}>
      <span className={classes.name}>{destinationName(name)}</span>
      <span className={classes.kind}>
        {signed ? t('Signed', '带签名') : t('Unsigned', '无签名')}
      </span>
      <span className={classes.status} aria-live="polite">
        <Health destination={destination} />
      </span>
      <span className={classes.time}>{attemptedAt && <Ago time={attemptedAt} />}</span>
      <Action label={t('Send a test', '发送测试')} act={() => client.notices.sendTest(name)} />
      <Note parts={notes} />
    </li>
  );
}

function Health({ destination }: { destination: NoticeDestination }): ReactNode {
  const { state, problem, attemptedAt } = destination;
  if (state === 'gone') return <Status status="blocked" label={t('Stopped', '已停止')} />;
  if (state === 'paused')
    return <Status status="awaiting_approval" label={t('Paused', '已暂停')} />;
  if (problem) return <Status status="failed" label={t('Failing', '发送异常')} />;
  if (attemptedAt) return <Status status="done" label={t('Working', '正常')} />;
  return <Status status="pending" label={t('Not tried yet', '尚未发送')} />;
}

export function NoticeRow({ notice, isPaused }: { notice: Notice; isPaused: boolean }): ReactNode {
  const { id, destination, kind, taskId, title, status, attempts, problem, retryAt } = notice;
  const next = retryAt && formatMoment(retryAt);
  const tries = counted(attempts, 'attempt', '次');
  const notes = [
    problem && describeProblem(problem),
    attempts > 1 && t(`${tries}.`, `共尝试 ${tries}。`),
    next && t(`Next attempt: ${next}.`, `下次尝试：${next}。`),
  ];
  return (
    <li className={classes.row}>
      <span className={classes.name}>
        {title === null ? subjectOf(notice) : <Link href={`/tasks/${taskId}`}>{title}</Link>}
      </span>
      <span className={classes.kind}>{`${destinationName(destination)} · ${kindName(kind)}`}</span>
      <span className={classes.status}>
        <Status status={STATUSES[status].look} label={STATUSES[status].label} />
      </span>
      <span className={classes.time}>
        <Ago time={notice.queuedAt} />
      </span>
      {(status === 'failed' || (next && !isPaused)) && (
        <Action
          label={next ? t('Send now', '立即发送') : t('Retry', '重试')}
          act={() => client.notices.retry(id)}
        />
      )}
      <Note parts={notes} />
    </li>
  );
}

function Note({ parts }: { parts: readonly (string | false | null)[] }): ReactNode {
  const text = parts.filter(Boolean).join(t(' ', ''));
  return text && <span className={classes.note}>{text}</span>;
}

function Action({ label, act }: { label: string; act: () => Promise<Notice> }): ReactNode {
  const action = useAction(act, { refresh: keys.list('notices') });
  if (!holds(useMe().roles, 'admin')) return null;
  return (
    <Button
      className={classes.action}
      variant="default"
      size="compact-xs"
      loading={action.isPending}
      onClick={() => action.mutate()}
    >
      {label}
    </Button>
  );
}
