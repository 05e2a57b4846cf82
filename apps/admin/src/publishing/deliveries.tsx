import { Button, Group, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { client } from '../common/client';
import { counted } from '../common/format';
import { t } from '../common/language';
import { Panel } from '../common/page';
import { keys } from '../common/queries';
import { ReasonDialog } from '../common/reason-dialog';
import { holds } from '../common/session';
import { Loaded } from '../common/states';
import { Status } from '../common/status';
import { channelName } from '../common/terms';
import { isDeliveryGate, useTask, useTaskAction } from '../task/use-task';
import { Arrival } from './arrival';
import { DeliveryGate } from './delivery-gate';
import classes from './publishing.module.css';
import { usePublication, type Rendition } from './queries';
import { givingUp } from './terms';

type Delivery = NonNullable<Rendition['delivery']>;

/** The status whose icon a state has, and the state in words. */
const LOOKS: Readonly<Record<Delivery['state'], readonly [status: string, words: string]>> = {
  ready: ['pending', t('Waiting to be sent', '等待发送')],
  intended: ['delivering', t('Sending', '发送中')],
  failed: ['failed', t('Failed', '发送失败')],
  unknown: ['awaiting_approval', t('Outcome unknown', '结果不明')],
  by_hand: ['awaiting_approval', t('Waits for a person', '等待人工发布')],
  delivered: ['done', t('Delivered', '已送达')],
  skipped: ['cancelled', t('Given up', '已放弃')],
};

/** How far each approved channel has come, with what a person can do about it. */
export function Deliveries(): ReactNode {
  return (
    <Loaded query={usePublication()} rows={2}>
      {({ state, channels }) =>
        state === 'approved' && (
          <Panel title={t('Deliveries', '发布情况')}>
            <ul className={classes.rows}>
              {channels.map(
                (one) =>
                  one.delivery && <Row key={one.channel} rendition={one} delivery={one.delivery} />,
              )}
            </ul>
          </Panel>
        )
      }
    </Loaded>
  );
}

function Row({ rendition, delivery }: { rendition: Rendition; delivery: Delivery }): ReactNode {
  const { approval } = useTask().task;
  const { channel } = rendition;
  const { state, attempts, message, arrival } = delivery;
  const [status, words] = LOOKS[state];
  return (
    <li aria-label={channelName(channel)}>
      <Stack gap={6}>
        <Group gap="4px 16px">
          <Text fw={600} miw={90}>
            {channelName(channel)}
          </Text>
          <Group role="status">
            <Status status={status} label={words} />
          </Group>
          {attempts > 1 && <Text c="dimmed">{counted(attempts, 'attempt', '次尝试')}</Text>}
          {state === 'failed' && <Remedies channel={channel} />}
        </Group>
        {arrival && (
          <Text>
            <Arrival {...arrival} />
          </Text>
        )}
        {message && state !== 'by_hand' && (
          <Text c={state === 'failed' ? 'var(--bad)' : 'dimmed'}>{message}</Text>
        )}
        {approval?.channel === channel && <DeliveryGate rendition={rendition} />}
      </Stack>
    </li>
  );
}

function Remedies({ channel }: { channel: string }): ReactNode {
  const { task, standing, isAuthor } = useTask();
  const [isOpen, setOpen] = useState(false);
  const retry = useTaskAction(() => client.retryTask(task.id, { channel }));
  const isAtRest = task.status === 'failed' || isDeliveryGate(task.approval?.kind);
  if (!isAtRest || !holds(standing.roles, 'author', 'approver')) return null;
  const words = givingUp(channel);
  return (
    <Group gap="xs" ml="auto">
      <Button size="xs" variant="default" onClick={() => setOpen(true)}>
        {words.verb}
      </Button>
      {isAuthor && (
        <Button size="xs" loading={retry.isPending} onClick={() => retry.mutate()}>
          {t('Retry this channel', '重试此渠道')}
        </Button>
      )}
      {isOpen && (
        <ReasonDialog
          {...words}
          danger
          send={(reason) => client.publishing.skipDelivery(task.id, { channel, reason })}
          refresh={keys.task(task.id)}
          onClose={() => setOpen(false)}
        />
      )}
    </Group>
  );
}
