import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Library, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { everyItem, type KnowledgeBase } from '#sdk';
import { client } from '../common/client';
import { counted, formatNumber } from '../common/format';
import { t } from '../common/language';
import { Page } from '../common/page';
import { keys } from '../common/queries';
import { holds, useMe } from '../common/session';
import { Empty, Loaded } from '../common/states';
import { Status } from '../common/status';
import { BaseDialog } from './base-dialog';
import classes from './knowledge.module.css';
import { basePath, ConfidentialMark, Readers } from './parts';

export default function BaseList(): ReactNode {
  const [isCreating, setCreating] = useState(false);
  const bases = useQuery({
    queryKey: keys.list('bases'),
    queryFn: () => everyItem((cursor) => client.knowledge.listBases({ cursor })),
  });
  const create = holds(useMe().roles, 'author') && (
    <Button size="xs" leftSection={<Plus size={14} />} onClick={() => setCreating(true)}>
      {t('New base', '新建知识库')}
    </Button>
  );
  return (
    <Page title={t('Knowledge', '知识库')} actions={create}>
      <Loaded query={bases}>
        {(items) =>
          items.length > 0 ? (
            <ul className={classes.list} aria-label={t('Knowledge bases', '知识库')}>
              {items.map((base) => (
                <BaseRow key={base.id} base={base} />
              ))}
            </ul>
          ) : (
            <Empty icon={Library} title={t('No knowledge base yet', '还没有知识库')}>
              {t(
                'A base holds the documents that research may search and cite.',
                '知识库存放调研时可以检索和引用的文档。',
              )}
            </Empty>
          )
        }
      </Loaded>
      {isCreating && <BaseDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}

function BaseRow({ base }: { base: KnowledgeBase }): ReactNode {
  const { ready, processing, failed } = base.documents;
  const [waiting, broken] = [formatNumber(processing), formatNumber(failed)];
  return (
    <li>
      <Link href={basePath(base.id)} className={classes.base}>
        <span className={classes.main}>
          <span className={classes.name}>
            {base.name} {base.confidential && <ConfidentialMark />}
          </span>
          <span className={classes.quiet}>
            <Readers base={base} />
          </span>
        </span>
        {processing > 0 && (
          <Status status="processing" label={t(`${waiting} processing`, `${waiting} 份处理中`)} />
        )}
        {failed > 0 && <Status status="failed" label={t(`${broken} failed`, `${broken} 份失败`)} />}
        <span className={classes.quiet}>{counted(ready, 'document', '份文档')}</span>
      </Link>
    </li>
  );
}
