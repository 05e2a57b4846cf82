import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { DocumentSummary } from '#sdk';
import { client } from '../common/client';
import { counted } from '../common/format';
import { t } from '../common/language';
import { keys } from '../common/queries';
import { Loaded } from '../common/states';
import { useUrlParam } from '../common/url';
import { Pager } from '../tasks/rows';
import classes from './knowledge.module.css';
import { pageName } from './parts';

const PAGE = 25;

/** Opens the preview at one chunk. */
export function chunkQuery(chunk: number): string {
  const first = chunk - (chunk % PAGE);
  return `?chunk=${chunk}${first > 0 ? `&cursor=${first}` : ''}`;
}

const reveal = (item: HTMLElement | null): void => item?.scrollIntoView({ block: 'nearest' });

export function Chunks({ document: { baseId, id } }: { document: DocumentSummary }): ReactNode {
  const [[cursor], [chosen]] = [useUrlParam('cursor'), useUrlParam('chunk')];
  const chunks = useQuery({
    queryKey: keys.fixed('chunks', id, cursor),
    queryFn: () =>
      client.knowledge.listChunks(baseId, id, { cursor: cursor ?? undefined, limit: PAGE }),
  });
  return (
    <Loaded query={chunks} rows={8}>
      {({ items, nextCursor }) => (
        <div>
          <ol className={classes.list} aria-label={t('Chunks', '片段')}>
            {items.map(({ chunk, heading, page, text }) => {
              const isChosen = String(chunk) === chosen;
              const size = counted(text.length, 'character', '个字符');
              return (
                <li
                  key={chunk}
                  className={classes.chunk}
                  aria-current={isChosen || undefined}
                  ref={isChosen ? reveal : undefined}
                >
                  <header>
                    <span className={classes.quiet}>{chunk + 1}</span>
                    <span className={classes.name}>{heading?.replaceAll(' > ', ' › ')}</span>
                    <span className={classes.quiet}>
                      {page ? `${pageName(page)} · ${size}` : size}
                    </span>
                  </header>
                  <p className={classes.passage}>{text}</p>
                </li>
              );
            })}
          </ol>
          <Pager next={nextCursor} />
        </div>
      )}
    </Loaded>
  );
}
