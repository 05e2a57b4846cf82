import { Button, Group, SegmentedControl, Stack } from '@mantine/core';
import { GitFork } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { t } from '../common/language';
import { holds, useMe } from '../common/session';
import { useUrlParam } from '../common/url';
import { useTask } from '../task/use-task';
import { DossierButton } from './dossier-button';
import { Forks } from './forks';
import classes from './history.module.css';
import { MomentList } from './moment-list';
import { Retention } from './retention';
import { Scrubber } from './scrubber';
import { Snapshot } from './snapshot';
import { useOpenCall } from './use-open-call';
import { usePoint } from './use-point';
import { Waterfall } from './waterfall';

const CallDrawer = lazy(() => import('./call-drawer'));
const ForkDialog = lazy(() => import('./fork-dialog'));

export default function History(): ReactNode {
  const { isAuthor } = useTask();
  const isAuditor = holds(useMe().roles, 'auditor');
  const [point, { call, close }] = [usePoint(), useOpenCall()];
  const [asked, setView] = useUrlParam('view');
  const [forkAt, setForkAt] = useState<number | null>(null);
  const views = [
    { value: 'timeline', label: t('Timeline', '时间线') },
    { value: 'waterfall', label: t('Waterfall', '瀑布图') },
    { value: 'forks', label: t('Forks', '派生') },
    ...(isAuditor ? [{ value: 'retention', label: t('Retention', '留存') }] : []),
  ];
  const view = views.find(({ value }) => value === asked)?.value ?? 'timeline';

  return (
    <Stack gap="md">
      <Group justify="space-between" gap="xs">
        <SegmentedControl
          size="xs"
          aria-label={t('View of the history', '历史视图')}
          data={views}
          value={view}
          onChange={(next) => setView(next === 'timeline' ? null : next)}
        />
        <Group gap="xs">
          {isAuthor && (
            <Button
              variant="default"
              size="xs"
              leftSection={<GitFork size={14} />}
              onClick={() => setForkAt(point.seq)}
            >
              {t('Fork from here', '从此处派生')}
            </Button>
          )}
          {isAuditor && <DossierButton />}
        </Group>
      </Group>
      {(view === 'timeline' || view === 'waterfall') && <Scrubber point={point} />}
      {view === 'timeline' && (
        <div className={classes.columns}>
          <MomentList point={point} />
          <Snapshot seq={point.settled} />
        </div>
      )}
      {view === 'waterfall' && <Waterfall point={point} />}
      {view === 'forks' && <Forks />}
      {view === 'retention' && <Retention />}
      <Suspense>
        {call && isAuditor && <CallDrawer call={call} onClose={close} />}
        {forkAt !== null && <ForkDialog at={forkAt} onClose={() => setForkAt(null)} />}
      </Suspense>
    </Stack>
  );
}
