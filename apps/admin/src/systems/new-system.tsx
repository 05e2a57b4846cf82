import { Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { client } from '../common/client';
import { t } from '../common/language';
import { Notice } from '../common/notice';
import { Page } from '../common/page';
import { keys } from '../common/queries';
import { Loaded } from '../common/states';
import { TaskForm, type Family } from '../new-task/new-task';
import { useModel } from '../operations/use-model';

const SYSTEMS: Family = {
  keptAs: 'new-system',
  path: '/systems',
  choosesTarget: false,
  brief: t('What system do you want?', '你想要什么系统？'),
  example: t('I want a library management system', '我想要一个图书管理系统'),
  verb: t('Start designing', '开始设计'),
};

export default function NewSystem(): ReactNode {
  const hasNoModel = useModel().data?.extractive === true;
  const offered = useQuery({
    queryKey: keys.list('targets', 'blueprint'),
    queryFn: async () => (await client.listTargets({ family: 'blueprint' })).items,
  });
  return (
    <Page title={t('New system', '新建系统')} narrow>
      <Stack gap="lg">
        {hasNoModel && (
          <Notice tone="warn" title={t('A blueprint needs a model', '生成蓝图需要模型')}>
            {t(
              'None is configured, so the server will refuse this. An operator can name one in .env.',
              '当前未配置模型，服务器会拒绝此请求。运维人员可在 .env 中配置。',
            )}
          </Notice>
        )}
        <Loaded query={offered}>
          {(targets) => <TaskForm targets={targets} family={SYSTEMS} />}
        </Loaded>
      </Stack>
    </Page>
  );
}
