import { Button, Group, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { client } from '../common/client';
import { t } from '../common/language';
import { Notice } from '../common/notice';
import { barName } from '../review/terms';
import { gateNote } from '../task/gate-words';
import { useTask } from '../task/use-task';
import { VerdictDialog } from '../task/verdict-dialog';
import { Arrival } from './arrival';
import { CopyPost } from './copy-post';
import type { Rendition } from './queries';
import { givingUp } from './terms';

type Answer = 'there' | 'again' | 'give_up';

/** The open gate of one channel: its outcome is unknown, or a person publishes to it. */
export function DeliveryGate({ rendition }: { rendition: Rendition }): ReactNode {
  const { task, standing } = useTask();
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [location, setLocation] = useState('');
  const isManual = task.approval?.kind === 'manual_delivery';
  const { lead, ...giveUp } = givingUp(rendition.channel);
  const dialog = { topic: `delivery.${answer}`, onClose: () => setAnswer(null) };
  const button = (to: Answer, label: string): ReactNode => (
    <Button
      size="xs"
      variant={to === 'there' && isManual ? 'filled' : 'default'}
      onClick={() => setAnswer(to)}
    >
      {label}
    </Button>
  );
  const there = isManual ? t('Record the URL', '记录网址') : t('It is there', '已经发布');
  return (
    <Notice tone="warn">
      {gateNote(task)}
      {isManual && rendition.replaces && (
        <div>
          {t('It takes the place of ', '请用它替换：')}
          <Arrival {...rendition.replaces} />
        </div>
      )}
      {isManual && <CopyPost rendition={rendition} />}
      <Group gap={6} mt="xs">
        {standing.barToApprove ? (
          barName(standing.barToApprove)
        ) : (
          <>
            {button('there', there)}
            {!isManual && button('again', t('It is not there', '没有发布'))}
            {button('give_up', giveUp.verb)}
          </>
        )}
      </Group>
      {answer === 'there' && (
        <VerdictDialog
          {...dialog}
          title={there}
          verb={t('Count as published', '记为已发布')}
          disabled={location.trim() === ''}
          send={(approvalId, comment) =>
            client.approve(task.id, {
              approvalId,
              action: 'approve',
              comment,
              location: location.trim(),
            })
          }
        >
          <TextInput
            label={isManual ? t('URL of the post', '文章网址') : t('Where it is', '所在位置')}
            description={t(
              'Your word is the receipt. Nothing is sent.',
              '以你的确认作为回执，不会再发送任何内容。',
            )}
            type={isManual ? 'url' : 'text'}
            placeholder="https://"
            maxLength={2000}
            data-autofocus
            value={location}
            onChange={(event) => setLocation(event.currentTarget.value)}
          />
        </VerdictDialog>
      )}
      {answer === 'again' && (
        <VerdictDialog
          {...dialog}
          title={t('Send it again?', '重新发送？')}
          verb={t('Send again', '重新发送')}
          send={(approvalId, comment) =>
            client.approve(task.id, { approvalId, action: 'approve', comment })
          }
        >
          <Text>
            {t(
              'If it did arrive after all, it will be there twice. Look among the drafts as well.',
              '如果此前其实已经送达，将会出现两篇。请一并检查草稿箱。',
            )}
          </Text>
        </VerdictDialog>
      )}
      {answer === 'give_up' && (
        <VerdictDialog
          {...dialog}
          {...giveUp}
          danger
          asks={t('Reason', '原因')}
          send={(approvalId, comment) =>
            client.approve(task.id, { approvalId, action: 'reject', comment })
          }
        >
          <Text>{lead}</Text>
        </VerdictDialog>
      )}
    </Notice>
  );
}
