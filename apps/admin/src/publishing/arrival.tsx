import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Task } from '#sdk';
import { t } from '../common/language';

/** Where a text now is. The URL is a channel's word, so only a web address becomes a link. */
export function Arrival({
  location,
  url = '',
  draft,
}: Omit<Task['published'][number], 'channel'>): ReactNode {
  return (
    <>
      {/^https?:\/\//i.test(url) ? (
        <Anchor href={url} target="_blank" rel="noreferrer" inherit underline="always">
          {location}
        </Anchor>
      ) : (
        location
      )}
      {draft && t(' (a draft, not public)', '（草稿，尚未公开）')}
    </>
  );
}
