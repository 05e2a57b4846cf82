import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { t } from '../common/language';
import { Facts, Panel } from '../common/page';
import { Loaded } from '../common/states';
import { tierName, useModelTest } from './model-test';
import { useModel } from './use-model';

export function ModelPanel(): ReactNode {
  const [query, { button, outcome }] = [useModel(), useModelTest()];
  return (
    <Panel title={t('Models', '模型')} actions={query.data?.extractive === false && button}>
      <Loaded query={query} rows={2}>
        {({ extractive, tiers }) =>
          extractive ? (
            <Text c="dimmed">
              {t(
                'None is connected, so the extractive writer is in use.',
                '尚未连接模型，正在使用摘录式写作。',
              )}
            </Text>
          ) : (
            <Stack gap="xs">
              <Facts
                rows={tiers.map(({ tier, model, provider }) => [
                  tierName(tier),
                  provider ? `${model} (${provider})` : model,
                ])}
              />
              {outcome}
            </Stack>
          )
        }
      </Loaded>
    </Panel>
  );
}
