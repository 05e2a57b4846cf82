import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { client } from '../../common/client';
import { t } from '../../common/language';
import { Notice } from '../../common/notice';
import { Panel } from '../../common/page';
import { hasEnded, useTask, useTaskAction } from '../../task/use-task';
import { useDesign } from '../use-design';
import { Preview } from './preview';

/** A change that was asked for in words, from the request until it is applied or discarded. */
export function Proposal(): ReactNode {
  const [{ task, mayEdit }, { request, proposal }] = [useTask(), useDesign()];
  const discard = useTaskAction(() => client.blueprints.discardProposal(task.id));
  const apply = useTaskAction(() =>
    client.blueprints.edit(task.id, { changes: proposal?.changes ?? [] }),
  );
  if (hasEnded(task)) return null;
  if (request !== null) {
    return (
      <Notice tone="accent" title={t('A change has been asked for', '已提出修改，方案尚待起草')}>
        {request}
      </Notice>
    );
  }
  if (!proposal) return null;
  const { instruction, preview, refusal } = proposal;
  return (
    <Panel title={t('Proposed change', '修改方案')}>
      <Stack gap="sm">
        <Text style={{ whiteSpace: 'pre-wrap' }}>“{instruction}”</Text>
        {preview ? (
          <Preview preview={preview} />
        ) : (
          <Notice tone="warn" title={t('No change came of it', '未能形成修改方案')}>
            {refusal}
          </Notice>
        )}
        {mayEdit && (
          <Group gap="xs" justify="flex-end">
            <Button variant="default" loading={discard.isPending} onClick={() => discard.mutate()}>
              {t('Discard', '放弃')}
            </Button>
            {preview && (
              <Button loading={apply.isPending} onClick={() => apply.mutate()}>
                {t('Apply', '应用')}
              </Button>
            )}
          </Group>
        )}
      </Stack>
    </Panel>
  );
}
