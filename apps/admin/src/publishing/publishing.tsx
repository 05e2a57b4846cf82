import { Button, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '../common/language';
import { Panel } from '../common/page';
import { Loaded } from '../common/states';
import { Outcome } from '../task/outcome';
import { useTask } from '../task/use-task';
import { Deliveries } from './deliveries';
import { PlanEditor } from './plan-editor';
import Preview from './preview';
import { Proposal } from './proposal';
import classes from './publishing.module.css';
import { useChannels, usePlan } from './queries';

export default function Publishing(): ReactNode {
  const { task, mayEdit } = useTask();
  return (
    <Stack gap="md">
      <Outcome />
      {task.status !== 'scheduled' && <Deliveries />}
      <div className={mayEdit ? classes.columns : undefined}>
        {mayEdit && <Plan />}
        <Stack gap="md" miw={0}>
          <Proposal>
            <Button size="xs" variant="default" component={Link} href={`/tasks/${task.id}/review`}>
              {t('Read the draft', '审阅稿件')}
            </Button>
          </Proposal>
          <Panel title={t('What each channel gets', '各渠道收到的内容')}>
            <Preview />
          </Panel>
        </Stack>
      </div>
    </Stack>
  );
}

function Plan(): ReactNode {
  const [plan, channels] = [usePlan(), useChannels()];
  return (
    <Loaded query={plan} rows={8}>
      {(one) => (
        <Loaded query={channels} rows={8}>
          {(all) => <PlanEditor plan={one} channels={all} />}
        </Loaded>
      )}
    </Loaded>
  );
}
