import { Button, Group } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { Lock } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Link } from 'wouter';
import { Actor } from '../common/actor';
import { Ago } from '../common/ago';
import { isTyping } from '../common/keyboard';
import { t } from '../common/language';
import classes from './rows.module.css';

export interface Row {
  /** By default, the second part of the path. */
  readonly id?: string;
  readonly href: string;
  readonly status: ReactNode;
  readonly title: string;
  /** A line under the row, such as why it failed. */
  readonly note?: string | undefined;
  readonly confidential?: boolean;
  readonly detail: string;
  readonly owner: string;
  readonly time: string;
}

/** J and K move through them, and Enter opens one. */
export function Rows({ label, rows }: { label: string; rows: readonly Row[] }): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  useWindowEvent('keydown', (event) => {
    const step = event.key === 'j' ? 1 : event.key === 'k' ? -1 : 0;
    if (step === 0 || isTyping(event)) return;
    const links = [...(list.current?.querySelectorAll('a') ?? [])];
    links[links.findIndex((link) => link === document.activeElement) + step]?.focus();
  });
  return (
    <ul ref={list} className={classes.rows} aria-label={label}>
      {rows.map(({ id, href, status, title, confidential, note, detail, owner, time }) => (
        <li key={id ?? href.split('/')[2]}>
          <Link href={href} className={classes.row}>
            <span className={classes.title}>
              {confidential && (
                <Lock
                  size={13}
                  className={classes.lock}
                  role="img"
                  aria-label={t('Confidential', '保密')}
                />
              )}
              {title.slice(0, 300)}
            </span>
            <span className={classes.status}>{status}</span>
            <span className={classes.detail}>{detail}</span>
            <span className={classes.owner}>
              <Actor actor={owner} />
            </span>
            <span className={classes.time}>
              <Ago time={time} />
            </span>
            {note && <span className={classes.note}>{note}</span>}
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** Each page is a step in the browser's history, so Back goes to the one before. */
export function Pager({ next }: { next: string | null }): ReactNode {
  const hrefAt = (cursor: string | null): string => {
    const params = new URLSearchParams(location.search);
    if (cursor === null) params.delete('cursor');
    else params.set('cursor', cursor);
    return `${location.pathname}?${params.toString()}`;
  };
  const isFirst = !new URLSearchParams(location.search).has('cursor');
  const link = (cursor: string | null, label: string): ReactNode => (
    <Button
      component={Link}
      href={hrefAt(cursor)}
      variant="default"
      size="xs"
      onClick={() => scrollTo(0, 0)}
    >
      {label}
    </Button>
  );
  return (
    <Group justify="flex-end" gap="xs" mt="md">
      {!isFirst && link(null, t('First page', '第一页'))}
      {next !== null && link(next, t('Next page', '下一页'))}
    </Group>
  );
}
