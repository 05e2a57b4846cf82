import { Group } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { FileText, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import type { DocumentSummary } from '#sdk';
import { client } from '../common/client';
import { t } from '../common/language';
import { keys } from '../common/queries';
import { Empty, Loaded } from '../common/states';
import { Filter, SearchBox } from '../tasks/filters';
import { Pager, Rows, type Row } from '../tasks/rows';
import { describeFormat, documentPath, DocumentStatus, STANDINGS } from './parts';

const PARAMETERS = ['q', 'status', 'cursor'];
const CHOICES = Object.entries(STANDINGS).map(([value, [, label]]) => ({ value, label }));

const toRow = (document: DocumentSummary): Row => ({
  id: document.id,
  href: documentPath(document.baseId, document.id),
  status: <DocumentStatus document={document} />,
  title: document.title,
  note: document.withdrawal?.reason ?? document.error ?? document.warnings[0],
  detail: describeFormat(document),
  owner: document.addedBy,
  time: document.addedAt,
});

export function DocumentList({ baseId }: { baseId: string }): ReactNode {
  const [params] = useSearchParams();
  const filter = Object.fromEntries([...params].filter(([name]) => PARAMETERS.includes(name)));
  const documents = useQuery({
    queryKey: keys.list('documents', baseId, filter),
    queryFn: () => client.knowledge.listDocuments(baseId, filter),
    placeholderData: keepPreviousData,
  });
  const nothing =
    Object.keys(filter).length > 0 ? (
      <Empty icon={SearchX} title={t('No document matches', '没有符合条件的文档')} />
    ) : (
      <Empty icon={FileText} title={t('No documents yet', '还没有文档')} />
    );
  return (
    <>
      <Group gap="xs" mb="md" role="search">
        <SearchBox label={t('Filter by title or file name', '按标题或文件名筛选')} />
        <Filter name="status" all={t('Any status', '全部状态')} choices={CHOICES} />
      </Group>
      <Loaded query={documents} rows={8}>
        {({ items, nextCursor }) => (
          <>
            {items.length > 0 ? (
              <Rows label={t('Documents', '文档')} rows={items.map(toRow)} />
            ) : (
              nothing
            )}
            <Pager next={nextCursor} />
          </>
        )}
      </Loaded>
    </>
  );
}
