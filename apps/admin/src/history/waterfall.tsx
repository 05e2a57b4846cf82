import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { ChartNoAxesGantt } from 'lucide-react';
import type { ReactNode } from 'react';
import { client } from '../common/client';
import { t } from '../common/language';
import { keys } from '../common/queries';
import { holds, useMe } from '../common/session';
import { Empty, Failure, Loaded } from '../common/states';
import { useTask } from '../task/use-task';
import { spansOf } from './slices';
import { SpanRow } from './span-row';
import { useOpenCall } from './use-open-call';
import type { Point } from './use-point';
import { useRows } from './use-rows';
import classes from './waterfall.module.css';

export function Waterfall({ point }: { point: Point }): ReactNode {
  const first = useQuery(spansOf(useTask().task.id)(0));
  return (
    <Loaded query={first} rows={10}>
      {({ total }) =>
        total > 0 ? (
          <Spans total={total} point={point} />
        ) : (
          <Empty icon={ChartNoAxesGantt} title={t('The task has not run yet', '任务尚未运行')} />
        )
      }
    </Loaded>
  );
}

function Spans({ total, point }: { total: number; point: Point }): ReactNode {
  const { id } = useTask().task;
  const { data: begun } = useQuery({
    queryKey: keys.fixed(id, 'spans begun', point.settled),
    queryFn: async () => (await client.history.getSpans(id, { at: point.settled, limit: 1 })).total,
    enabled: point.settled < point.last,
  });
  const { ref, height, rows, error, retry } = useRows(spansOf(id), total, begun && begun - 1);
  const [isAuditor, { open }] = [holds(useMe().roles, 'auditor'), useOpenCall()];
  return (
    <div>
      {error && <Failure error={error} retry={retry} />}
      <div className={classes.frame}>
        <div className={classes.head} aria-hidden>
          <span>{t('Step', '步骤')}</span>
          <span />
          <span>{t('Time', '耗时')}</span>
          <span className={classes.wide}>{t('Tokens', 'Token 数')}</span>
          <span className={classes.wide}>{t('Cost', '费用')}</span>
        </div>
        <div ref={ref} className={classes.list}>
          <ol style={{ height }} aria-label={t('Stages and calls', '阶段与调用')}>
            {rows.map(({ index, item: span, style }) => (
              <li key={index} style={style} aria-posinset={index + 1} aria-setsize={total}>
                {span && (
                  <SpanRow
                    span={span}
                    isAhead={span.seq > point.seq}
                    onClick={() => {
                      const { kind, seq } = span;
                      if (isAuditor && (kind === 'model' || kind === 'tool')) open({ kind, seq });
                      else point.move(seq);
                    }}
                  />
                )}
              </li>
            ))}
          </ol>
        </div>
      </div>
      <Text c="dimmed" size="xs" mt={6}>
        {t(
          'Each run between two waits has its own time scale. ',
          '两次等待之间的每次运行各用一个时间刻度。',
        )}
        {isAuditor &&
          t('Choose a call to read its prompt and reply.', '点击调用可查看提示词和回复。')}
      </Text>
    </div>
  );
}
