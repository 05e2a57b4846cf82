import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Intake } from '#sdk';
import { t } from '../common/language';
import { Status } from '../common/status';
import { DropZone } from './drop-zone';
import classes from './knowledge.module.css';
import { documentPath, DocumentStatus } from './parts';
import { isSettled, useUploads, type Upload } from './use-uploads';

export function Uploads({ baseId }: { baseId: string }): ReactNode {
  const { uploads, add, readmit, clear } = useUploads(baseId);
  const settled = uploads.filter(isSettled).length;
  const failed = uploads.filter(({ result }) => result?.status === 'failed').length;
  return (
    <Stack gap="xs" mb="lg">
      <DropZone onFiles={add} />
      {uploads.length > 0 && (
        <section aria-label={t('Uploads', '上传进度')}>
          <Group justify="space-between" mb={4}>
            <Text c="dimmed" role="status">
              {t(
                `${settled} of ${uploads.length} finished`,
                `已完成 ${settled} / ${uploads.length}`,
              )}
              {failed > 0 && t(`, ${failed} not added`, `，${failed} 份未能添加`)}
            </Text>
            <Button variant="subtle" size="compact-xs" disabled={settled === 0} onClick={clear}>
              {t('Clear finished', '清除已完成')}
            </Button>
          </Group>
          <ul className={`${classes.list} ${classes.uploads}`} tabIndex={0}>
            {uploads.map((upload) => (
              <UploadRow key={upload.key} {...{ baseId, upload, readmit }} />
            ))}
          </ul>
        </section>
      )}
    </Stack>
  );
}

const TAKEN_OUT: Partial<Record<Intake['outcome'], string>> = {
  withdrawn: t('This file was withdrawn from the base.', '这个文件已从知识库撤回。'),
  erased: t('This file was erased from the base.', '这个文件已从知识库抹除。'),
};

interface RowProps {
  readonly baseId: string;
  readonly upload: Upload;
  readonly readmit: (upload: Upload) => void;
}

function UploadRow({ baseId, upload, readmit }: RowProps): ReactNode {
  const { file, result } = upload;
  const takenOut = result && TAKEN_OUT[result.outcome];
  return (
    <li className={classes.upload}>
      <span className={classes.main}>
        {result?.id ? <Link href={documentPath(baseId, result.id)}>{file.name}</Link> : file.name}
        {result?.error && <span className={classes.quiet}>{takenOut ?? result.error}</span>}
      </span>
      {takenOut && (
        <Button variant="default" size="compact-xs" onClick={() => readmit(upload)}>
          {t('Add it anyway', '仍然添加')}
        </Button>
      )}
      <span className={classes.state}>
        <State upload={upload} />
      </span>
    </li>
  );
}

function State({ upload: { file, sent, result } }: { upload: Upload }): ReactNode {
  if (sent === null) return <Status status="pending" label={t('Waiting', '等待上传')} />;
  if (!result) return <Progress value={Math.round(sent * 100)} size="sm" aria-label={file.name} />;
  if (TAKEN_OUT[result.outcome])
    return <Status status="cancelled" label={t('Left out', '未添加')} />;
  if (result.outcome === 'duplicate' && result.status === 'ready') {
    return <Status status="done" label={t('Already there', '已存在')} />;
  }
  return <DocumentStatus document={{ status: result.status, withdrawal: null }} />;
}
