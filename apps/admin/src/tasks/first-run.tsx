import { Button, Group } from '@mantine/core';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { client } from '../common/client';
import { language, t } from '../common/language';
import { useAction } from '../common/queries';
import { Empty } from '../common/states';

export function FirstRun(): ReactNode {
  const [, navigate] = useLocation();
  const write = useAction(
    async () => client.createTask((await import('./samples')).SAMPLE_TASKS[language]),
    { done: ({ id }) => navigate(`/tasks/${id}`) },
  );
  const actions = (
    <Group gap="xs" justify="center">
      <Button loading={write.isPending} onClick={() => write.mutate()}>
        {t('Write an article from the sample sources', '用示例资料写一篇文章')}
      </Button>
      <Button variant="default" component={Link} href="/tasks/new">
        {t('Use my own sources', '使用我自己的资料')}
      </Button>
    </Group>
  );
  return (
    <Empty icon={Sparkles} title={t('Write your first article', '写第一篇文章')} action={actions}>
      {t(
        'Agents research, outline, write and review. You check each sentence against its source, and nothing is published until a person approves.',
        '智能体负责调研、拟大纲、撰写和审核。你可以逐句核对来源，未经人工批准，不会发布任何内容。',
      )}
    </Empty>
  );
}
