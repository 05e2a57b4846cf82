import { Button, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Moment, Task } from '#sdk';
import { PlainArticle, Sheet } from '../article/article';
import { Actor } from '../common/actor';
import { client } from '../common/client';
import { formatCost, formatMoment, formatNumber } from '../common/format';
import { t } from '../common/language';
import { Notice } from '../common/notice';
import { Facts } from '../common/page';
import { keys } from '../common/queries';
import { holds, useMe } from '../common/session';
import { Loaded, Loading } from '../common/states';
import { TaskStatus } from '../common/status';
import { Modules, sizeOf } from '../systems/modules';
import { gateBlocker, gateNote } from '../task/gate-words';
import { useTask } from '../task/use-task';
import { Change } from './change';
import classes from './history.module.css';
import { momentsOf, useItems } from './slices';
import { useOpenCall, type CallPlace } from './use-open-call';
import { wordsFor } from './wording';

const CALLS: Readonly<Record<string, CallPlace['kind']>> = {
  'agent/request': 'model',
  'agent/reused': 'model',
  'tool/call': 'tool',
  'tool/reused': 'tool',
};

/** The task just after one event. */
export function Snapshot({ seq }: { seq: number }): ReactNode {
  const { task } = useTask();
  const moment = useItems(momentsOf(task.id), seq - 1).at(seq - 1);
  const isLatest = seq === task.version;
  const past = useQuery({
    queryKey: keys.fixed(task.id, 'at', seq),
    queryFn: () => client.getTask(task.id, { at: seq }),
    enabled: !isLatest,
    placeholderData: (before) => before ?? task,
  });
  return (
    <section className={classes.snapshot} aria-label={t('The task at this point', '此时的任务')}>
      <div className={classes.event}>
        {moment ? <Event moment={moment} /> : <Loading rows={1} />}
        {seq > 1 && <Change seq={seq} />}
      </div>
      <div aria-busy={!isLatest && past.isPlaceholderData} className={classes.then}>
        {isLatest ? (
          <Then task={task} />
        ) : (
          <Loaded query={past}>{(then) => <Then task={then} />}</Loaded>
        )}
      </div>
    </section>
  );
}

function Event({ moment }: { moment: Moment }): ReactNode {
  const { title, detail } = wordsFor(moment, useTask().task.roles);
  const [{ roles }, { open }, kind] = [useMe(), useOpenCall(), CALLS[moment.type]];
  return (
    <div className={classes.headline}>
      <div>
        <Text fw={600}>{title}</Text>
        {detail && <Text lang="en">{detail}</Text>}
        <div className={classes.byline}>
          <Actor actor={moment.actor} />
          <time dateTime={moment.ts}>{formatMoment(moment.ts)}</time>
          <code>{moment.type}</code>
        </div>
      </div>
      {kind && holds(roles, 'auditor') && (
        <Button variant="default" size="xs" onClick={() => open({ kind, seq: moment.seq })}>
          {t('Open the call', '查看调用')}
        </Button>
      )}
    </div>
  );
}

function Then({ task }: { task: Task }): ReactNode {
  const { usage, error, article, outline, blueprint } = task;
  const figures = [
    [t('Replies', '回复数'), formatNumber(usage.calls)],
    [t('Tokens', 'Token 数'), formatNumber(usage.totalTokens)],
    [t('Cost', '费用'), formatCost(usage.cost)],
    [t('Status', '状态'), <TaskStatus key="status" task={task} />],
  ] as const;
  const gateSays = [gateNote(task), gateBlocker(task)].filter(Boolean).join('\n');
  return (
    <Stack gap="md">
      <Facts across rows={figures} />
      {error && <Notice tone="bad">{error.message}</Notice>}
      {gateSays && <Notice tone="warn">{gateSays}</Notice>}
      {article ? (
        <PlainArticle article={article} />
      ) : blueprint ? (
        <div>
          <Text fw={600}>{blueprint.name}</Text>
          <Text c="dimmed">{sizeOf(blueprint)}</Text>
          <Modules system={blueprint} entity={({ label }) => label} />
        </div>
      ) : outline ? (
        <Sheet title={outline.title} language={undefined}>
          <ol>
            {outline.sections.map(({ id, heading }) => heading && <li key={id}>{heading}</li>)}
          </ol>
        </Sheet>
      ) : (
        <div>
          <Text c="dimmed">
            {t('Nothing had been written yet. The brief:', '此时尚未动笔。写作要求：')}
          </Text>
          <Text className={classes.typed}>{task.brief}</Text>
        </div>
      )}
    </Stack>
  );
}
