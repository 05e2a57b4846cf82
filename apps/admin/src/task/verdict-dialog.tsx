import { Button, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Task } from '#sdk';
import { client } from '../common/client';
import { Dialog } from '../common/dialog';
import { useKept } from '../common/kept';
import { t } from '../common/language';
import { NoteInput } from '../common/note-input';
import { Notice } from '../common/notice';
import { useTask, useTaskAction } from './use-task';

interface Props {
  readonly title: string;
  readonly verb: string;
  /** A note that was typed and not sent comes back in the next dialog with this topic. */
  readonly topic: string;
  readonly danger?: boolean;
  readonly disabled?: boolean;
  /** Makes the note a required one, under this label. */
  readonly asks?: string | undefined;
  readonly send: (approvalId: string, note: string | undefined) => Promise<Task>;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

/** An answer to the gate that was open when this opened, and never to a later one. */
export function VerdictDialog({
  topic,
  asks,
  send,
  disabled = false,
  children,
  ...dialog
}: Props): ReactNode {
  const { task } = useTask();
  const [approvalId] = useState(task.approval?.id ?? '');
  const [note, setNote] = useKept(`${task.id}.note.${topic}`, '');
  const answer = useTaskAction(
    async () => {
      await send(approvalId, note.trim() || undefined);
      // Here, since the answer may take this dialog off the screen.
      setNote('');
    },
    { quiet: true, done: dialog.onClose },
  );
  const isOvertaken = task.approval?.id !== approvalId && !answer.isPending;
  return (
    <Dialog
      {...dialog}
      disabled={disabled || isOvertaken || (asks !== undefined && note.trim() === '')}
      action={{ isPending: answer.isPending, error: isOvertaken ? null : answer.error }}
      onSubmit={() => answer.mutate()}
    >
      {isOvertaken && (
        <Notice tone="warn" announced title={t('Someone else got there first', '已有人先行处理')}>
          {t(
            'The task was changed or decided while this was open, so nothing was sent. Your note is kept.',
            '你打开此窗口后，任务已被修改或处理，因此没有提交任何内容。你写的说明已保留。',
          )}
        </Notice>
      )}
      {children}
      <NoteInput
        label={asks ?? t('Note (optional)', '说明（可选）')}
        maxLength={10_000}
        value={note}
        onChange={setNote}
      />
    </Dialog>
  );
}

export function RejectDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { id } = useTask().task;
  return (
    <VerdictDialog
      title={t('Reject this task?', '驳回这个任务？')}
      verb={t('Reject', '驳回')}
      topic="reject"
      danger
      send={(approvalId, comment) => client.approve(id, { approvalId, action: 'reject', comment })}
      onClose={onClose}
    >
      <Text>
        {t(
          'This ends the task for good. To have it improved, request changes.',
          '驳回后任务即告结束。如需改进，请选择退回修改。',
        )}
      </Text>
    </VerdictDialog>
  );
}

export function RejectButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="xs" variant="default" onClick={() => setOpen(true)}>
        {t('Reject', '驳回')}
      </Button>
      {isOpen && <RejectDialog onClose={() => setOpen(false)} />}
    </>
  );
}
