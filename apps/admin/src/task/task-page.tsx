import { Box } from '@mantine/core';
import { useEffect, type ReactNode } from 'react';
import { Redirect, useParams } from 'wouter';
import { onDemand } from '../app/on-demand';
import { Screen } from '../app/screen';
import { Loaded } from '../common/states';
import { Header } from './header';
import classes from './task.module.css';
import { TaskContext, useTaskQuery } from './use-task';

const CODE = {
  progress: () => import('./progress'),
  outline: () => import('../outline/outline'),
  review: () => import('../review/review'),
  publishing: () => import('../publishing/publishing'),
  history: () => import('../history/history'),
};
const TABS = new Map(
  Object.entries(CODE).map(([tab, load]) => [tab, { Tab: onDemand(tab, load) }]),
);

export default function TaskPage(): ReactNode {
  const { id, tab = 'progress' } = useParams<{ id: string; tab?: string }>();
  const query = useTaskQuery(id);
  const found = TABS.get(tab);
  // Beside the task, not after it. A failure shows when the tab is rendered.
  useEffect(() => found?.Tab.preload(), [found]);
  if (query.data?.task.blueprint !== undefined) {
    return (
      <Redirect
        to={`/systems/${id}${tab === 'history' ? `/history${location.search}` : ''}`}
        replace
      />
    );
  }
  if (!found) return <Redirect to={`/tasks/${id}`} replace />;
  return (
    <Box p={query.data ? 0 : 'xl'}>
      <Loaded query={query} rows={8}>
        {(open) => (
          <TaskContext value={open} key={id}>
            <Header tab={tab} />
            <div className={classes.tab}>
              <Screen resetKey={tab}>
                <found.Tab />
              </Screen>
            </div>
          </TaskContext>
        )}
      </Loaded>
    </Box>
  );
}
