import {
  Activity,
  Bell,
  Blocks,
  Boxes,
  Files,
  Inbox,
  Layers,
  Library,
  Plug,
  ShieldCheck,
  SquarePen,
  Undo2,
  Users,
} from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { t } from '../common/language';
import { holds, useMe } from '../common/session';
import { useInbox } from '../tasks/use-inbox';
import classes from './shell.module.css';
import { UserMenu } from './user-menu';

export function Navigation({ onLeave }: { onLeave?: () => void }): ReactNode {
  const { roles } = useMe();
  const [location] = useLocation();
  const here = location === '/tasks/new' ? location : `/${location.split('/')[1]}`;
  const item = (href: string, Icon: LucideIcon, label: string, extra?: ReactNode): ReactNode => (
    <Link
      href={href}
      className={classes.item}
      aria-current={href === here ? 'page' : undefined}
      onClick={onLeave}
    >
      <Icon size={16} aria-hidden />
      {label}
      {extra}
    </Link>
  );
  return (
    <nav aria-label={t('Main', '主导航')} className={classes.navigation}>
      {holds(roles, 'author') && item('/tasks/new', SquarePen, t('New task', '新建任务'))}
      {holds(roles, 'author', 'approver') && item('/inbox', Inbox, t('Inbox', '待办'), <Waiting />)}
      {item('/tasks', Files, t('Tasks', '任务'))}
      {holds(roles, 'author', 'auditor') && item('/batches', Layers, t('Batches', '批量任务'))}
      {item('/systems', Boxes, t('Systems', '系统蓝图'))}
      {item('/knowledge', Library, t('Knowledge', '知识库'))}
      <div className={classes.group}>{t('Workspace', '工作区')}</div>
      {holds(roles, 'auditor') && item('/catalog', Blocks, t('Catalogue', '配置目录'))}
      {holds(roles, 'auditor') && item('/operations', Activity, t('Operations', '运维'))}
      {holds(roles, 'auditor') && item('/notices', Bell, t('Notices', '通知'))}
      {holds(roles, 'admin') && item('/people', Users, t('People', '成员'))}
      {holds(roles, 'admin') && item('/mcp-servers', Plug, t('MCP servers', 'MCP 服务'))}
      {item('/recall', Undo2, t('Source recall', '资料召回'))}
      {item('/rules', ShieldCheck, t('Approval rules', '审批规则'))}
      <UserMenu onLeave={onLeave} />
    </nav>
  );
}

function Waiting(): ReactNode {
  const { data } = useInbox();
  if (!data?.items.length) return null;
  return (
    <span className={classes.count}>{`${data.items.length}${data.nextCursor ? '+' : ''}`}</span>
  );
}
