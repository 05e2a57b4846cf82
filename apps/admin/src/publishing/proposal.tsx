import { Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Publication } from '#sdk';
import { formatZoned } from '../common/format';
import { t } from '../common/language';
import { Notice } from '../common/notice';
import { Facts, Panel } from '../common/page';
import { Loaded } from '../common/states';
import { channelName } from '../common/terms';
import { useTask } from '../task/use-task';
import classes from './publishing.module.css';
import { pictureUrl, usePublication } from './queries';
import { effectOf } from './terms';

/** What an approval covers besides the text, until it goes out. The children are buttons. */
export function Proposal({ children }: { children: ReactNode }): ReactNode {
  const { approval, status } = useTask().task;
  const query = usePublication();
  if (approval?.kind !== 'publish' && status !== 'scheduled') return null;
  return (
    <Panel title={t('Where it goes', '发布去向')} actions={children}>
      <Loaded query={query} rows={2}>
        {(publication) => (
          <Stack gap="xs">
            <Destinations publication={publication} />
            <Problems publication={publication} />
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}

export function Destinations({
  publication: { channels, at },
}: {
  publication: Publication;
}): ReactNode {
  const { id, article } = useTask().task;
  const [now] = useState(Date.now);
  const atOnce = t('As soon as it is approved', '批准后立即发布');
  const when = !at
    ? atOnce
    : Date.parse(at) > now
      ? formatZoned(at)
      : atOnce + t(`, since ${formatZoned(at)} has passed`, `（原定的 ${formatZoned(at)} 已过）`);
  const rows = channels.map((one): [string, ReactNode] => [
    channelName(one.channel),
    <>
      {effectOf(one)}
      {one.destination && (
        <Text span inherit c="dimmed">
          {' '}
          · {one.destination}
        </Text>
      )}
      {one.title && one.title !== article?.title && <div>“{one.title}”</div>}
    </>,
  ]);
  // The text that an approver reads has no pictures in it.
  const names = [...new Set(channels.flatMap(({ cover, images }) => [cover ?? [], images].flat()))];
  const pictures =
    names.length > 0 &&
    names.map((name) => (
      <a key={name} href={pictureUrl(id, name)} target="_blank" rel="noreferrer">
        <img
          className={classes.small}
          src={pictureUrl(id, name)}
          alt={t('Open the picture', '打开图片')}
        />
      </a>
    ));
  return <Facts rows={[...rows, [t('Pictures', '图片'), pictures], [t('When', '时间'), when]]} />;
}

function Problems({ publication: { state, problems } }: { publication: Publication }): ReactNode {
  if (state !== 'proposed' || problems.length === 0) return null;
  return (
    <Notice tone="bad" title={t('It cannot be approved as it stands', '以下问题解决后才能批准')}>
      {problems.map((problem) => `• ${problem}`).join('\n')}
    </Notice>
  );
}
