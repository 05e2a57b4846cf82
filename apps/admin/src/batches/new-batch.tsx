import { Button, Group, Stack } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { SheetOptions } from '#sdk';
import { client } from '../common/client';
import { DownloadButton } from '../common/download-button';
import { DropArea } from '../common/drop-area';
import type { Dropped } from '../common/dropped-files';
import { counted } from '../common/format';
import { language, t } from '../common/language';
import { Refused } from '../common/notice';
import { Page } from '../common/page';
import { useAction } from '../common/queries';
import { Loading } from '../common/states';
import { BackToBatches } from './parts';
import { Preview } from './preview';
import { SheetSettings } from './sheet-settings';

export default function NewBatch(): ReactNode {
  const [, navigate] = useLocation();
  const [options, setOptions] = useState<SheetOptions>({});
  const [budget, setBudget] = useState<number>();
  const [settled] = useDebouncedValue(options, 300);
  const change = (changes: SheetOptions): void => setOptions({ ...options, ...changes });

  const choose = useAction(
    async (dropping: Promise<Dropped>) => {
      const [file, ...more] = (await dropping).files;
      if (!file || more.length > 0) {
        throw new Error(t('Choose one CSV or XLSX file.', '请选择一个 CSV 或 XLSX 文件。'));
      }
      // A copy, so that what is created is what was shown, whatever is saved over the file.
      return new File([await file.arrayBuffer()], file.name);
    },
    { quiet: true, done: () => change({ sheet: undefined, ignoreUnknown: undefined }) },
  );
  const file = choose.data;
  const preview = useQuery({
    queryKey: ['preview', choose.submittedAt, settled],
    queryFn: () => client.batches.preview(file as File, settled),
    enabled: file !== undefined,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  const create = useAction(() => client.batches.create(file as File, { ...settled, budget }), {
    quiet: true,
    done: ({ batch }) => (batch ? navigate(`/batches/${batch.id}`) : void preview.refetch()),
  });

  const shown = file && !preview.error ? preview.data : undefined;
  const isCurrent = !preview.isFetching && settled === options;
  const count = shown?.isValid ? shown.counts.new : 0;
  const template = (
    <DownloadButton read={() => client.batches.template({ language })}>
      {t('Template', '下载模板')}
    </DownloadButton>
  );
  return (
    <Page
      above={<BackToBatches />}
      title={t('New batch', '新建批次')}
      lead={t(
        'Each row becomes a task. Only a column headed “Brief” is needed.',
        '每一行成为一个任务。只有“写作要求”一列是必需的。',
      )}
      actions={template}
    >
      <Stack gap="md">
        <DropArea
          prompt={file?.name ?? t('Drop a CSV or XLSX file here', '把 CSV 或 XLSX 文件拖到这里')}
          label={t('Sheet of briefs', '选题表')}
          busy={preview.isFetching}
          onFiles={choose.mutate}
        />
        <SheetSettings options={options} onChange={change} onBudget={setBudget} />
        <Refused error={choose.error ?? preview.error ?? create.error} />
        {preview.isLoading && <Loading />}
        {shown && (
          <Preview preview={shown} options={options} onChange={change}>
            <Group justify="flex-end">
              <Button
                size="xs"
                disabled={count === 0 || !isCurrent}
                loading={create.isPending}
                onClick={() => create.mutate()}
              >
                {count === 0
                  ? t('Create tasks', '创建任务')
                  : t('Create ', '创建 ') + counted(count, 'task', '个任务')}
              </Button>
            </Group>
          </Preview>
        )}
      </Stack>
    </Page>
  );
}
