import { Button, Text } from '@mantine/core';
import { useIsMutating } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { NewSource, Task } from '#sdk';
import { client } from '../common/client';
import { Dialog } from '../common/dialog';
import { t } from '../common/language';
import { Panel } from '../common/page';
import { SourceRow, SourcesInput } from '../new-task/sources-input';
import { SourceOrigin } from './source-origin';
import { useTask, useTaskAction } from './use-task';

type Source = Task['sources'][number];

/** `fixed` is for a task whose pipeline takes no more sources once it has begun. */
export function Sources({ fixed = false }: { fixed?: boolean }): ReactNode {
  const { task, mayEdit: isOpen } = useTask();
  const mayEdit = isOpen && !fixed;
  const [dialog, setDialog] = useState<'add' | Source | null>(null);
  const close = (): void => setDialog(null);
  const add = mayEdit && (
    <Button
      size="compact-xs"
      variant="default"
      leftSection={<Plus size={13} />}
      onClick={() => setDialog('add')}
    >
      {t('Add', '添加')}
    </Button>
  );
  return (
    <Panel title={t('Sources', '资料')} actions={add}>
      {task.sources.length === 0 && <Text c="dimmed">{t('None yet.', '暂无资料。')}</Text>}
      {task.sources.map((source) => (
        <SourceRow
          key={source.id}
          {...source}
          origin={<SourceOrigin {...source} />}
          onRemove={mayEdit ? () => setDialog(source) : undefined}
        />
      ))}
      {dialog === 'add' && <AddDialog onClose={close} />}
      {dialog !== 'add' && dialog && <RemoveDialog source={dialog} onClose={close} />}
    </Panel>
  );
}

function AddDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { id, confidential } = useTask().task;
  const [sources, setSources] = useState<readonly NewSource[]>([]);
  const add = useTaskAction(
    async () => {
      for (const source of sources) {
        await client.addSource(id, source);
        // If a later one is refused, trying again must not add this one twice.
        setSources((left) => left.filter((one) => one !== source));
      }
    },
    { quiet: true, done: onClose },
  );
  const isBusy = useIsMutating() > 0;
  return (
    <Dialog
      title={t('Add sources', '添加资料')}
      verb={t('Add to the task', '加入任务')}
      disabled={sources.length === 0 || isBusy}
      action={add}
      onSubmit={() => add.mutate()}
      onClose={onClose}
    >
      <SourcesInput sources={sources} onChange={setSources} confidential={confidential} />
    </Dialog>
  );
}

function RemoveDialog({ source, onClose }: { source: Source; onClose: () => void }): ReactNode {
  const { id } = useTask().task;
  const remove = useTaskAction(() => client.removeSource(id, { sourceId: source.id }), {
    quiet: true,
    done: onClose,
  });
  return (
    <Dialog
      title={t('Remove this source?', '移除这份资料？')}
      verb={t('Remove', '移除')}
      danger
      action={remove}
      onSubmit={() => remove.mutate()}
      onClose={onClose}
    >
      <Text>
        {t(
          `The sections that use “${source.title}” are written again without it.`,
          `用到“${source.title}”的章节将不再使用它，并重新撰写。`,
        )}
      </Text>
    </Dialog>
  );
}
