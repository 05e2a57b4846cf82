import { Anchor, Button, Group, Text } from '@mantine/core';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { SourceText } from '#sdk';
import type { Sentence } from '../article/article';
import { client } from '../common/client';
import { t } from '../common/language';
import { keys } from '../common/queries';
import { Loaded } from '../common/states';
import { useTask } from '../task/use-task';
import classes from './review.module.css';

export type Passage = NonNullable<Sentence['passage']>;

/** A source may have two million characters, and a page with all of them would crawl. */
const AROUND = 1500;

export function useSource(sourceId: string): UseQueryResult<SourceText> {
  const { id } = useTask().task;
  return useQuery({
    queryKey: keys.fixed(id, 'source', sourceId),
    queryFn: () => client.getSource(id, sourceId),
  });
}

/** A passage, highlighted where it stands in its source. */
export function SourcePassage({ passage }: { passage: Passage }): ReactNode {
  return (
    <Loaded query={useSource(passage.sourceId)} rows={6}>
      {(source) => (
        <Excerpt key={`${source.id}.${passage.start}`} source={source} passage={passage} />
      )}
    </Loaded>
  );
}

function Excerpt({
  source: { title, url, text, date },
  passage,
}: {
  source: SourceText;
  passage: Passage;
}): ReactNode {
  const [around, setAround] = useState(AROUND);
  const mark = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [marked, box] = [mark.current, mark.current?.parentElement];
    if (marked && box)
      box.scrollTop = marked.offsetTop - Math.max(16, (box.clientHeight - marked.offsetHeight) / 2);
  }, [around]);
  const [start, end] = [passage.start, passage.start + passage.quote.length];
  const isCut = start > around || end + around < text.length;
  return (
    <div>
      <Group justify="space-between" gap="xs" wrap="nowrap" mb={6}>
        {url ? (
          <Anchor href={url} target="_blank" rel="noreferrer" fw={600} truncate>
            {title}
          </Anchor>
        ) : (
          <Text fw={600} truncate title={title}>
            {title}
          </Text>
        )}
        <Text size="xs" c="dimmed" flex="none" mr="auto">
          {[passage.page && t(`p. ${passage.page}`, `第 ${passage.page} 页`), date]
            .filter(Boolean)
            .join(' · ')}
        </Text>
        {isCut && (
          <Button
            size="compact-xs"
            variant="default"
            flex="none"
            onClick={() => setAround(around * 8)}
          >
            {t('More around it', '更多上下文')}
          </Button>
        )}
      </Group>
      <div
        className={classes.source}
        tabIndex={0}
        role="region"
        aria-label={t('The source', '资料原文')}
      >
        {start > around && '…'}
        {text.slice(Math.max(0, start - around), start)}
        <mark ref={mark} className={classes.mark}>
          {text.slice(start, end)}
        </mark>
        {text.slice(end, end + around)}
        {end + around < text.length && '…'}
      </div>
    </div>
  );
}
