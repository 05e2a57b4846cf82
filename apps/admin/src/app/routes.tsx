import { Compass, Lock } from 'lucide-react';
import { type ComponentType, type ReactNode } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import type { Role } from '#sdk';
import { t } from '../common/language';
import { Page } from '../common/page';
import { holds, useMe } from '../common/session';
import { Empty } from '../common/states';
import { onDemand } from './on-demand';
import { Screen } from './screen';

const SCREENS: readonly (readonly [path: string, ComponentType, ...needs: Role[]])[] = [
  ['/inbox', onDemand('inbox', () => import('../tasks/inbox'))],
  ['/tasks', onDemand('task-list', () => import('../tasks/task-list'))],
  ['/tasks/new', onDemand('new-task', () => import('../new-task/new-task')), 'author'],
  ['/tasks/:id/:tab?', onDemand('task-page', () => import('../task/task-page'))],
  ['/batches', onDemand('batch-list', () => import('../batches/batch-list'))],
  ['/batches/new', onDemand('new-batch', () => import('../batches/new-batch')), 'author'],
  ['/batches/:id', onDemand('batch-page', () => import('../batches/batch-page'))],
  ['/systems', onDemand('system-list', () => import('../systems/system-list'))],
  ['/systems/new', onDemand('new-system', () => import('../systems/new-system')), 'author'],
  ['/systems/:id/:tab?', onDemand('system-page', () => import('../systems/system-page'))],
  ['/knowledge', onDemand('base-list', () => import('../knowledge/base-list'))],
  ['/knowledge/:id', onDemand('base-page', () => import('../knowledge/base-page'))],
  [
    '/knowledge/:id/documents/:documentId',
    onDemand('document-page', () => import('../knowledge/document-page')),
  ],
  ['/catalog/:kinds?', onDemand('catalog', () => import('../catalog/catalog-page')), 'auditor'],
  ['/catalog/:kinds/:id', onDemand('entry', () => import('../catalog/entry-page')), 'auditor'],
  ['/operations', onDemand('operations', () => import('../operations/operations')), 'auditor'],
  ['/notices', onDemand('notices', () => import('../notices/notices')), 'auditor'],
  ['/people', onDemand('people', () => import('../access/people')), 'admin'],
  ['/mcp-servers', onDemand('server-list', () => import('../mcp/server-list')), 'admin'],
  ['/mcp-servers/:name', onDemand('server-page', () => import('../mcp/server-page')), 'admin'],
  ['/recall', onDemand('recall', () => import('../recall/recall'))],
  ['/rules', onDemand('rules', () => import('../rules/rules'))],
  ['/account', onDemand('account', () => import('../access/account'))],
];

export function Routes(): ReactNode {
  const { roles } = useMe();
  const [location] = useLocation();
  return (
    <Screen resetKey={location}>
      <Switch>
        <Route path="/">
          <Redirect to={holds(roles, 'author', 'approver') ? '/inbox' : '/tasks'} replace />
        </Route>
        {SCREENS.map(([path, Content, ...needs]) => (
          <Route key={path} path={path}>
            {needs.length === 0 || holds(roles, ...needs) ? <Content /> : <NotYours />}
          </Route>
        ))}
        <Page title={t('Not found', '页面不存在')}>
          <Empty icon={Compass} title={t('There is no page at this address', '这个地址没有页面')} />
        </Page>
      </Switch>
    </Screen>
  );
}

function NotYours(): ReactNode {
  return (
    <Page title={t('No access', '无权访问')}>
      <Empty icon={Lock} title={t('Your roles do not include this page', '你的角色无权查看此页面')}>
        {t('An administrator can change them.', '管理员可以调整你的角色。')}
      </Empty>
    </Page>
  );
}
