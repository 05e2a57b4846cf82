import { Radio, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Task } from '#sdk';
import { client } from '../common/client';
import { counted } from '../common/format';
import { t } from '../common/language';
import { useTask } from '../task/use-task';
import { VerdictDialog } from '../task/verdict-dialog';
import { keyOf } from './places';
import { useReview, useUnsent } from './use-review';

export function ChangesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { task, isAuthor } = useTask();
  const { sections } = useReview().article;
  const [unsent, setUnsent] = useUnsent();
  const [isPublishGate] = useState(task.approval?.kind === 'publish');
  const [to, setTo] = useState(
    isPublishGate && (unsent.length > 0 || !isAuthor) ? 'author' : 'agents',
  );
  const hasComments = to === 'author' && unsent.length > 0;

  const send = async (approvalId: string, note: string | undefined): Promise<Task> => {
    const request = { approvalId, action: 'request_changes' } as const;
    if (to === 'agents') return client.approve(task.id, { ...request, comment: note });
    const comments = unsent.map(({ text, key, quote }) => ({
      text,
      // Its section may have been removed since it was written.
      key: sections.map(keyOf).find((one) => one === key),
      quote: quote ?? undefined,
    }));
    const answer = await client.approve(task.id, {
      ...request,
      ...(hasComments ? { comment: note, comments } : { comments: [{ text: note ?? '' }] }),
    });
    setUnsent([]);
    return answer;
  };
  return (
    <VerdictDialog
      title={t('Request changes', '退回修改')}
      verb={t('Send', '发送')}
      topic="changes"
      asks={hasComments ? undefined : t('What should change?', '需要怎样修改？')}
      send={send}
      onClose={onClose}
    >
      {hasComments ? (
        <Text>
          {t(
            `The draft goes back to its author with ${counted(unsent.length, 'comment', '')}.`,
            `稿件将连同 ${unsent.length} 条批注退回给作者。`,
          )}
        </Text>
      ) : (
        isPublishGate && (
          <Radio.Group
            aria-label={t('Who makes the changes', '由谁修改')}
            value={to}
            onChange={setTo}
          >
            <Stack gap="xs">
              <Radio value="author" label={t('Send it back to the author', '退回给作者')} />
              <Radio
                value="agents"
                label={t('Have the agents rewrite the sections concerned', '让智能体改写相关章节')}
              />
            </Stack>
          </Radio.Group>
        )
      )}
    </VerdictDialog>
  );
}
