import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { DocumentSummary } from '#sdk';
import { useActorName } from '../common/actor';
import { client } from '../common/client';
import { formatMoment } from '../common/format';
import { t } from '../common/language';
import { Notice } from '../common/notice';
import { keys, useAction } from '../common/queries';
import { documentPath } from './parts';

interface Props {
  readonly document: DocumentSummary;
  readonly mayRetry: boolean;
}

export function DocumentNotices({ document, mayRetry }: Props): ReactNode {
  const { id, baseId, status, error, warnings, withdrawal, supersedes } = document;
  const nameOf = useActorName();
  const retry = useAction(() => client.knowledge.retryDocument(baseId, id), {
    refresh: keys.list(),
  });
  const again = mayRetry && !withdrawal && (
    <Button variant="default" size="xs" loading={retry.isPending} onClick={() => retry.mutate()}>
      {t('Try again', '重试')}
    </Button>
  );
  const link = (to: string, label: string): ReactNode => (
    <Button component={Link} href={documentPath(baseId, to)} variant="default" size="xs">
      {label}
    </Button>
  );
  const headline = ({ by, at, supersededBy }: NonNullable<typeof withdrawal>): string => {
    const [who, when] = [nameOf(by), formatMoment(at)];
    return supersededBy
      ? t(`${who} superseded it on ${when}`, `${who} 于 ${when} 用新文档取代了它`)
      : t(`${who} withdrew it on ${when}`, `${who} 于 ${when} 撤回了它`);
  };
  return (
    <>
      {withdrawal && (
        <Notice
          tone="warn"
          title={headline(withdrawal)}
          actions={
            withdrawal.supersededBy &&
            link(withdrawal.supersededBy, t('Open the new one', '查看新文档'))
          }
        >
          {withdrawal.reason}
        </Notice>
      )}
      {status === 'processing' && (
        <Notice tone="accent">{t('It is being read.', '正在解析文档。')}</Notice>
      )}
      {error !== null && (
        <Notice tone="bad" title={t('It could not be read', '无法解析这份文档')} actions={again}>
          {error}
        </Notice>
      )}
      {warnings.length > 0 && (
        <Notice tone="warn" title={t('Some of it was left out', '部分内容未能解析')}>
          {warnings.join('\n')}
        </Notice>
      )}
      {supersedes.map((old) => (
        <Notice key={old} tone="plain" actions={link(old, t('Open the old one', '查看旧文档'))}>
          {status === 'ready'
            ? t('It supersedes an earlier document.', '它取代了一份旧文档。')
            : t(
                'It will supersede an earlier document, which stays in use until this one is ready.',
                '它将取代一份旧文档。在它可用之前，旧文档仍然有效。',
              )}
        </Notice>
      ))}
    </>
  );
}
