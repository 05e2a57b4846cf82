import { Group, Stack, Title } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Bell, BellOff, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import type { NoticeDestination } from '#sdk';
import { client } from '../common/client';
import { t } from '../common/language';
import { Page } from '../common/page';
import { keys } from '../common/queries';
import { Empty, Loaded } from '../common/states';
import { Filter } from '../tasks/filters';
import { Pager } from '../tasks/rows';
import classes from './notices.module.css';
import { DestinationRow, NoticeRow } from './rows';
import { destinationName, STATUSES } from './wording';

const PARAMETERS = ['status', 'destination', 'cursor'];

export default function Notices(): ReactNode {
  const destinations = useQuery({
    queryKey: keys.list('notices', 'destinations'),
    queryFn: async () => (await client.notices.listDestinations()).items,
    // A pause ends with no event.
    refetchInterval: 30_000,
  });
  return (
    <Page
      title={t('Notices', '通知')}
      lead={t(
        'Sent when a task waits for someone, fails or is published.',
        '任务等待处理、失败或发布时发出。',
      )}
    >
      <Loaded query={destinations}>
        {(items) =>
          items.length > 0 ? (
            <Stack gap="xl">
              <ul className={classes.list} aria-label={t('Destinations', '接收方')}>
                {items.map((destination) => (
                  <DestinationRow key={destination.name} destination={destination} />
                ))}
              </ul>
              <Deliveries destinations={items} />
            </Stack>
          ) : (
            <Empty icon={BellOff} title={t('No destination is set up', '尚未配置接收方')}>
              {t(
                'Notices can go to a webhook, Slack, Feishu, DingTalk and WeCom. Set a URL such as NOTICE_SLACK_URL on the server, and restart it.',
                '通知可以发送到 Webhook、Slack、飞书、钉钉和企业微信。请在服务器上设置 NOTICE_FEISHU_URL 等环境变量，然后重启。',
              )}
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

function Deliveries({ destinations }: { destinations: NoticeDestination[] }): ReactNode {
  const [params] = useSearchParams();
  const filter = Object.fromEntries([...params].filter(([name]) => PARAMETERS.includes(name)));
  const notices = useQuery({
    queryKey: keys.list('notices', filter),
    queryFn: () => client.notices.list(filter),
    placeholderData: keepPreviousData,
  });
  // Nothing goes out during a pause, so “Send now” would be untrue.
  const paused = destinations.flatMap(({ name, state }) => (state === 'paused' ? [name] : []));
  const title = t('Deliveries', '发送记录');
  const nothing =
    Object.keys(filter).length > 0 ? (
      <Empty icon={SearchX} title={t('No notice matches', '没有符合条件的通知')} />
    ) : (
      <Empty icon={Bell} title={t('Nothing has been sent yet', '还没有发送过通知')} />
    );
  return (
    <section>
      <Group gap="xs" mb="xs">
        <Title order={2} size="h3" className={classes.heading}>
          {title}
        </Title>
        <Filter
          name="status"
          all={t('Any status', '全部状态')}
          choices={Object.entries(STATUSES).map(([value, { label }]) => ({ value, label }))}
        />
        <Filter
          name="destination"
          all={t('Any destination', '全部接收方')}
          choices={destinations.map(({ name }) => ({ value: name, label: destinationName(name) }))}
        />
      </Group>
      <Loaded query={notices} rows={6}>
        {({ items, nextCursor }) => (
          <>
            {items.length > 0 ? (
              <ul className={classes.list} aria-label={title}>
                {items.map((notice) => (
                  <NoticeRow
                    key={notice.id}
                    notice={notice}
                    isPaused={paused.includes(notice.destination)}
                  />
                ))}
              </ul>
            ) : (
              nothing
            )}
            <Pager next={nextCursor} />
          </>
        )}
      </Loaded>
    </section>
  );
}
