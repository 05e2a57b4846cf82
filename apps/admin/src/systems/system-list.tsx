import { Button, Group, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Boxes, Plus, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { BlueprintItem } from '#sdk';
import { Actor } from '../common/actor';
import { Ago } from '../common/ago';
import { client } from '../common/client';
import { t } from '../common/language';
import { Page } from '../common/page';
import { keys } from '../common/queries';
import { holds, useMe } from '../common/session';
import { Empty, Loaded } from '../common/states';
import { TaskStatus } from '../common/status';
import { useUrlParam } from '../common/url';
import { ConfidentialMark } from '../knowledge/parts';
import { SearchBox } from '../tasks/filters';
import { Pager } from '../tasks/rows';
import { Modules, sizeOf } from './modules';
import classes from './systems.module.css';

export default function SystemList(): ReactNode {
  const [[q], [cursor]] = [useUrlParam('q'), useUrlParam('cursor')];
  const filter = { q: q ?? undefined, cursor: cursor ?? undefined };
  const systems = useQuery({
    queryKey: keys.list('systems', filter),
    queryFn: () => client.blueprints.list(filter),
    placeholderData: keepPreviousData,
  });
  const title = t('Systems', '系统蓝图');
  const create = holds(useMe().roles, 'author') && (
    <Button component={Link} href="/systems/new" size="xs" leftSection={<Plus size={14} />}>
      {t('New system', '新建系统')}
    </Button>
  );
  const nothing = q ? (
    <Empty icon={SearchX} title={t('No system matches', '没有符合条件的系统')} />
  ) : (
    <Empty icon={Boxes} title={t('No systems yet', '暂无系统')}>
      {t(
        'One sentence, such as “I want a library management system”, is enough to begin.',
        '一句话即可开始，例如“我想要一个图书管理系统”。',
      )}
    </Empty>
  );
  return (
    <Page
      title={title}
      lead={t(
        'Blueprints of software: entities, actions, roles and pages, checked for consistency.',
        '软件系统的设计蓝图：实体、操作、角色和页面，均经过一致性校验。',
      )}
      actions={create}
    >
      <Group mb="md" role="search">
        <SearchBox label={t('Search names and requests', '搜索名称和需求')} />
      </Group>
      <Loaded query={systems}>
        {({ items, nextCursor }) => (
          <>
            {items.length === 0 ? (
              nothing
            ) : (
              <ul className={classes.list} aria-label={title}>
                {items.map((item) => (
                  <Item key={item.task.id} {...item} />
                ))}
              </ul>
            )}
            <Pager next={nextCursor} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Item({ task, system }: BlueprintItem): ReactNode {
  return (
    <li>
      <Link href={`/systems/${task.id}`} className={classes.system}>
        <Group justify="space-between" gap="4px 16px">
          <Group gap="4px 12px">
            <Text fw={600} lineClamp={1}>
              {system?.name ?? task.brief.slice(0, 300)}
            </Text>
            {task.confidential && <ConfidentialMark />}
            {system && <Text c="dimmed">{sizeOf(system)}</Text>}
          </Group>
          <Group gap="4px 16px">
            <TaskStatus task={task} />
            <Actor actor={task.signoff.owner} />
            <Text c="dimmed">
              <Ago time={task.createdAt} />
            </Text>
          </Group>
        </Group>
        {system && <Modules system={system} entity={({ label }) => label} />}
      </Link>
    </li>
  );
}
