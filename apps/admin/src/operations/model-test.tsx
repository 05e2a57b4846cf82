import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ModelTest } from '#sdk';
import { client } from '../common/client';
import { formatDuration } from '../common/format';
import { t } from '../common/language';
import { Notice } from '../common/notice';
import { useAction } from '../common/queries';
import { holds, useMe } from '../common/session';
import { termsFor } from '../common/terms';

export const tierName = termsFor({
  fast: t('Fast model', '快速模型'),
  strong: t('Strong model', '主力模型'),
});

const causeName = termsFor({
  model_connection: t('cannot be reached', '无法连接'),
  model_timeout: t('did not answer in time', '响应超时'),
  model_throttled: t('is over its rate limit', '触发限流'),
  model_server: t('had a server error', '服务端出错'),
  model_malformed: t(
    'did not answer as an OpenAI-compatible API does',
    '的响应不符合 OpenAI 兼容接口',
  ),
  model_no_balance: t('has no credit left', '余额不足'),
  model_refused: t('refused the request', '拒绝了请求'),
  model_filtered: t('filtered the request', '的内容过滤拦截了请求'),
  model_context: t('has too small a context', '的上下文太小'),
  unusable_reply: t('gave no usable reply', '没有给出可用的回复'),
  budget_reached: t('was not asked, as the budget is too small', '因预算不足而未被调用'),
});

/** The button, for an administrator, and what came of pressing it. */
export function useModelTest(): { button: ReactNode; outcome: ReactNode } {
  const test = useAction(() => client.operations.testModel());
  return {
    button: holds(useMe().roles, 'admin') && (
      <Button
        variant="default"
        size="compact-xs"
        loading={test.isPending}
        onClick={() => test.mutate()}
      >
        {t('Test the endpoint', '测试连接')}
      </Button>
    ),
    outcome: test.data && <Outcome test={test.data} />,
  };
}

function Outcome({ test: { ok, tiers } }: { test: ModelTest }): ReactNode {
  if (ok) {
    const slowest = formatDuration(Math.max(...tiers.map(({ durationMs }) => durationMs)));
    return (
      <Notice tone="good" announced>
        {t(`Both models answered within ${slowest}.`, `两个模型均在 ${slowest}内作出回复。`)}
      </Notice>
    );
  }
  return tiers.map(
    ({ tier, error }) =>
      error && (
        <Notice
          key={tier}
          tone="bad"
          announced
          title={[tierName(tier), causeName(error.code)].join(t(' ', ''))}
        >
          {error.message}
        </Notice>
      ),
  );
}
