import { Spoiler } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { TaskDiff } from '#sdk';
import { client } from '../common/client';
import { formatCost, formatNumber } from '../common/format';
import { t } from '../common/language';
import { Refused } from '../common/notice';
import { keys } from '../common/queries';
import { statusName } from '../common/terms';
import { useTask } from '../task/use-task';
import classes from './history.module.css';
import { artifactName } from './wording';

/** What one event did to the task. */
export function Change({ seq }: { seq: number }): ReactNode {
  const { id } = useTask().task;
  const { data, error } = useQuery({
    queryKey: keys.fixed(id, 'change', seq),
    queryFn: () => client.getDiff(id, { from: seq - 1, to: seq }),
  });
  if (!data) return <Refused error={error} />;
  const notes = notesOn(data);
  const lines = data.text?.patch.split('\n').filter((line) => /^[+-]\s*\S/.test(line)) ?? [];
  return (
    <>
      {notes.length > 0 && <div>{notes.join(' · ')}</div>}
      {lines.length > 0 && (
        <Spoiler
          maxHeight={150}
          showLabel={t('All changes', '全部改动')}
          hideLabel={t('Less', '收起')}
        >
          <div className={classes.patch}>
            {lines.map((line, key) => {
              const Tag = line.startsWith('+') ? 'ins' : 'del';
              return <Tag key={key}>{line.slice(1)}</Tag>;
            })}
          </div>
        </Spoiler>
      )}
    </>
  );
}

function notesOn({ from, to, usage, artifacts }: TaskDiff): string[] {
  const notes = artifacts.map(({ key, revision }) =>
    t(`Revision ${revision} of ${artifactName(key)}`, `${artifactName(key)} 第 ${revision} 版`),
  );
  if (from.status !== to.status)
    notes.push(`${statusName(from.status)} → ${statusName(to.status)}`);
  if (usage.totalTokens > 0)
    notes.push(`+${formatNumber(usage.totalTokens)} ${t('tokens', 'token')}`);
  if (usage.cost) notes.push(`${t('cost', '费用')} +${formatCost(usage.cost)}`);
  return notes;
}
