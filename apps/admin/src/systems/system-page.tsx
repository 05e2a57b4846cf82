import { Box, Stack } from '@mantine/core';
import { useEffect, type ReactNode } from 'react';
import { Link, Redirect, useParams } from 'wouter';
import { onDemand } from '../app/on-demand';
import { Screen } from '../app/screen';
import { t } from '../common/language';
import { Loaded } from '../common/states';
import { Header } from '../task/header';
import classes from '../task/task.module.css';
import { TaskContext, useTaskQuery } from '../task/use-task';
import { Proposal } from './changes/proposal';
import { Decision } from './decision';
import { DesignContext, useDesignQuery } from './use-design';
import { ExportMenu } from './versions/export-menu';

const tabOf = (name: string, label: string, load: Parameters<typeof onDemand>[1]) => ({
  name,
  label,
  Tab: onDemand(`system-${name}`, load),
});

const TABS = [
  tabOf('overview', t('Overview', '概览'), () => import('./overview')),
  tabOf('diagrams', t('Diagrams', '图示'), () => import('./diagrams/diagrams')),
  tabOf('artifacts', t('Artifacts', '设计产物'), () => import('./artifacts/artifacts')),
  tabOf('versions', t('Versions', '版本'), () => import('./versions/versions')),
  tabOf('history', t('History', '历史'), () => import('../history/history')),
];

export default function SystemPage(): ReactNode {
  const { id, tab = 'overview' } = useParams<{ id: string; tab?: string }>();
  const [query, design] = [useTaskQuery(id), useDesignQuery(id)];
  const found = TABS.find(({ name }) => name === tab);
  useEffect(() => found?.Tab.preload(), [found]);
  if (!found) return <Redirect to={`/systems/${id}`} replace />;
  const system = query.data?.task.blueprint;
  if (query.data && system === undefined) return <Redirect to={`/tasks/${id}`} replace />;

  const links = TABS.map(({ name, label }) => (
    <Link
      key={name}
      href={`/systems/${id}${name === 'overview' ? '' : `/${name}`}`}
      aria-current={name === tab ? 'page' : undefined}
    >
      {label}
    </Link>
  ));
  const content = (
    <Screen resetKey={tab}>
      <found.Tab />
    </Screen>
  );
  const withDesign = (
    <Loaded query={design} rows={8}>
      {(read) => (
        <DesignContext value={read}>
          <Stack gap="lg">
            <Proposal />
            {content}
          </Stack>
          <Decision />
        </DesignContext>
      )}
    </Loaded>
  );
  return (
    <Box p={query.data ? 0 : 'xl'}>
      <Loaded query={query} rows={8}>
        {(open) => (
          <TaskContext value={open} key={id}>
            <Header
              tab={tab}
              links={links}
              actions={system?.version && <ExportMenu version={system.version} />}
            />
            <div className={classes.tab}>{tab === 'history' ? content : withDesign}</div>
          </TaskContext>
        )}
      </Loaded>
    </Box>
  );
}
