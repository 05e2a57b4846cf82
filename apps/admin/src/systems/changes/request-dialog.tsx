import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { client } from '../../common/client';
import { Dialog } from '../../common/dialog';
import { useKept } from '../../common/kept';
import { t } from '../../common/language';
import { NoteInput } from '../../common/note-input';
import { useTask, useTaskAction } from '../../task/use-task';

interface Props {
  /** The key of the artifact to change. Without it, a model finds where the change belongs. */
  readonly to?: string;
  readonly onClose: () => void;
}

export function RequestDialog({ to, onClose }: Props): ReactNode {
  const { id } = useTask().task;
  const [instruction, setInstruction] = useKept(`${id}.request.${to ?? ''}`, '');
  const ask = useTaskAction(
    async () => {
      await client.blueprints.requestChange(id, { instruction, keys: to ? [to] : undefined });
      setInstruction('');
    },
    {
      quiet: true,
      done() {
        onClose();
        // The proposal appears at the head of the page.
        scrollTo(0, 0);
      },
    },
  );
  return (
    <Dialog
      title={
        to ? t(`Ask for a change to ${to}`, `对 ${to} 提出修改`) : t('Ask for a change', '提出修改')
      }
      verb={t('Draft the change', '起草修改方案')}
      disabled={instruction.trim() === ''}
      action={ask}
      onSubmit={() => ask.mutate()}
      onClose={onClose}
    >
      <NoteInput
        label={t('What should change?', '需要怎样修改？')}
        value={instruction}
        onChange={setInstruction}
      />
      <Text c="dimmed">
        {t(
          'A model drafts it. You see what would be redone, and nothing changes until you apply it.',
          '模型会起草方案。你可以先查看哪些内容需要重做，应用之前不会有任何改动。',
        )}
      </Text>
    </Dialog>
  );
}
