import { Badge, Button, Group, Text, Title } from '@mantine/core';
import { Ban, UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { Actor } from '../common/actor';
import { Ago } from '../common/ago';
import { t } from '../common/language';
import { usePageTitle } from '../common/page';
import { holds, useMe } from '../common/session';
import { TaskStatus } from '../common/status';
import { useTargetName } from '../common/targets';
import { ExportMenu } from '../exchange/export-menu';
import { ConfidentialMark } from '../knowledge/parts';
import { CancelDialog } from './cancel-dialog';
import { ShareDialog } from './share-dialog';
import classes from './task.module.css';
import { pathFor, useTask } from './use-task';

interface Props {
  readonly tab: string;
  /** For a task that is no article: its own tabs, and what else can be done with it. */
  readonly links?: ReactNode;
  readonly actions?: ReactNode;
}

export function Header({ tab, links, actions }: Props): ReactNode {
  const { task, isAuthor, mayEdit } = useTask();
  const { actor, roles } = useMe();
  const [dialog, setDialog] = useState<'share' | 'cancel' | null>(null);
  const close = (): void => setDialog(null);
  const targetName = useTargetName();
  const title = task.article?.title ?? task.blueprint?.name ?? task.title ?? task.brief;
  usePageTitle(title.slice(0, 80));
  const hasOutline = task.outline?.sections.some(({ heading }) => heading !== '') ?? false;
  const waitsAt = task.approval && pathFor(task.id, task.approval.kind);

  const link = (name: string, label: string): ReactNode => {
    const href = `/tasks/${task.id}${name === 'progress' ? '' : `/${name}`}`;
    return (
      <Link href={href} aria-current={name === tab ? 'page' : undefined}>
        {label}
        {href === waitsAt && <span className={classes.dot} />}
      </Link>
    );
  };
  return (
    <header className={classes.header}>
      <Group justify="space-between" align="flex-start" gap="xs">
        <div className={classes.heading}>
          <Title order={1} lineClamp={2}>
            {title}
          </Title>
          <Group gap="4px 16px" mt={6}>
            <Group role="status">
              <TaskStatus task={task} />
            </Group>
            <Actor actor={task.signoff.owner} />
            <Text c="dimmed">
              {targetName(task.target)} · <Ago time={task.createdAt} />
            </Text>
            {task.confidential && <ConfidentialMark />}
            {task.extractive && (
              <Badge variant="default" tt="none" fw={500}>
                {t('Extractive writer, no model', '摘录式写作，未用模型')}
              </Badge>
            )}
          </Group>
        </div>
        <Group gap="xs">
          {task.article && <ExportMenu />}
          {actions}
          {isAuthor && (actor === task.signoff.owner || holds(roles, 'admin')) && (
            <Button
              variant="default"
              size="xs"
              leftSection={<UserPlus size={14} />}
              onClick={() => setDialog('share')}
            >
              {t('Share', '共享')}
            </Button>
          )}
          {isAuthor && mayEdit && (
            <Button
              variant="default"
              size="xs"
              leftSection={<Ban size={14} />}
              onClick={() => setDialog('cancel')}
            >
              {t('Cancel task', '取消任务')}
            </Button>
          )}
        </Group>
      </Group>
      <nav className={classes.tabs} aria-label={t('Views of this task', '任务视图')}>
        {links ?? (
          <>
            {link('progress', t('Progress', '进度'))}
            {(hasOutline || tab === 'outline') && link('outline', t('Outline', '大纲'))}
            {link('review', t('Review', '审阅'))}
            {link('publishing', t('Publishing', '发布'))}
            {link('history', t('History', '历史'))}
          </>
        )}
      </nav>
      {dialog === 'share' && <ShareDialog onClose={close} />}
      {dialog === 'cancel' && <CancelDialog onClose={close} />}
    </header>
  );
}
