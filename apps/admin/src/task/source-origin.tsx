import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Task } from '#sdk';
import { t } from '../common/language';
import { documentPath } from '../knowledge/parts';

/** Where a source came from, as a link where there is somewhere to go. */
export function SourceOrigin({ origin, url }: Task['sources'][number]): ReactNode {
  if (origin?.kind === 'document') {
    const href = documentPath(origin.baseId ?? '', origin.documentId ?? '');
    return (
      <Anchor component={Link} href={href} inherit underline="always">
        {t('Knowledge base', '知识库')}
      </Anchor>
    );
  }
  if (origin === null || url === null) return t('Given', '人工提供');
  return (
    <Anchor href={url} target="_blank" rel="noreferrer" inherit underline="always">
      {new URL(url).hostname}
    </Anchor>
  );
}
