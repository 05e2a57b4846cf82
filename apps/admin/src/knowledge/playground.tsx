import { Button, Group, Stack, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Search, SearchX } from 'lucide-react';
import type { FormEvent, ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import type { SearchHit } from '#sdk';
import { client } from '../common/client';
import { locale, t } from '../common/language';
import { Notice } from '../common/notice';
import { Facts } from '../common/page';
import { Empty, Loaded } from '../common/states';
import { chunkQuery } from './chunks';
import classes from './knowledge.module.css';
import { documentPath, pageName } from './parts';

const figure = new Intl.NumberFormat(locale, {
  minimumFractionDigits: 3,
  maximumFractionDigits: 4,
});

export function Playground({ baseId }: { baseId: string }): ReactNode {
  const [params, setParams] = useSearchParams();
  const [q = '', from, to] = ['q', 'from', 'to'].map((name) => params.get(name) || undefined);
  // Not a live list: each search may be a paid call to an embedding or reranking service.
  const results = useQuery({
    queryKey: ['search', baseId, q, from, to],
    queryFn: () => client.knowledge.search(baseId, { q, from, to, limit: 20 }),
    enabled: q !== '',
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const next = new URLSearchParams({ tab: 'search' });
    for (const [name, value] of new FormData(event.currentTarget)) {
      if (typeof value === 'string' && value.trim()) next.set(name, value.trim());
    }
    if (next.toString() !== params.toString()) setParams(next);
    else if (q !== '') void results.refetch();
  };
  return (
    <>
      <form role="search" onSubmit={submit} key={params.toString()}>
        <Group gap="xs" mb="md" align="flex-end">
          <TextInput
            autoFocus
            name="q"
            type="search"
            flex="1 1 280px"
            label={t('Question', '问题')}
            leftSection={<Search size={15} />}
            maxLength={2000}
            defaultValue={q}
          />
          <TextInput
            name="from"
            type="date"
            label={t('Dated from', '起始日期')}
            defaultValue={from}
          />
          <TextInput name="to" type="date" label={t('Dated up to', '截止日期')} defaultValue={to} />
          <Button type="submit" loading={results.isFetching}>
            {t('Search', '检索')}
          </Button>
        </Group>
      </form>
      {q === '' ? (
        <Empty icon={Search} title={t('See what research would find', '看看调研会找到什么')}>
          {t(
            'Each passage is shown with its score by words, by meaning and from the reranker.',
            '每个片段都会显示关键词、语义和重排得分。',
          )}
        </Empty>
      ) : (
        <Loaded query={results}>{(found) => <Results {...found} />}</Loaded>
      )}
    </>
  );
}

function Results({ items, notes }: { items: SearchHit[]; notes: string[] }): ReactNode {
  return (
    <Stack gap="xs">
      {notes.map((note) => (
        <Notice key={note} tone="warn">
          {note}
        </Notice>
      ))}
      {items.length > 0 ? (
        <ol className={classes.list} aria-label={t('Passages found', '检索到的片段')}>
          {items.map((hit) => (
            <Hit key={`${hit.documentId} ${hit.chunk}`} hit={hit} />
          ))}
        </ol>
      ) : (
        <Empty icon={SearchX} title={t('No passage matches', '没有匹配的片段')} />
      )}
    </Stack>
  );
}

function Hit({ hit }: { hit: SearchHit }): ReactNode {
  const { baseId, documentId, title, heading, page, date, score, scores } = hit;
  const section = heading?.split(' > ').filter((part) => part !== title);
  const place = [section?.join(' › '), page && pageName(page), date].filter(Boolean);
  const rows = [
    [t('Overall', '综合'), score],
    [t('Words (BM25)', '关键词（BM25）'), scores.lexical],
    [t('Meaning', '语义'), scores.dense],
    [t('Reranker', '重排'), scores.rerank],
  ] as const;
  return (
    <li className={classes.hit}>
      <div className={classes.main}>
        <Link
          href={documentPath(baseId, documentId) + chunkQuery(hit.chunk)}
          className={classes.name}
        >
          {title}
        </Link>
        <span className={classes.quiet}>{place.join(' · ')}</span>
        <p className={classes.passage}>{hit.text}</p>
      </div>
      <Facts
        rows={rows.map(([name, value]) => [name, value === null ? '–' : figure.format(value)])}
      />
    </li>
  );
}
