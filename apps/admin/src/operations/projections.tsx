import { Table, VisuallyHidden } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { client } from '../common/client';
import { t } from '../common/language';
import { Panel } from '../common/page';
import { Loaded } from '../common/states';
import { isAtWork, jobOf, PROJECTIONS } from './jobs';
import classes from './operations.module.css';
import { ProjectionRow } from './projection-row';

const [BUSY_MS, IDLE_MS] = [500, 3000];

export function Projections(): ReactNode {
  const query = useQuery({
    queryKey: PROJECTIONS,
    queryFn: async () => (await client.projections.list()).items,
    // A build appends no event, so the live stream does not tell of it.
    refetchInterval: ({ state }) =>
      state.data?.some((one) => isAtWork(jobOf(one))) ? BUSY_MS : IDLE_MS,
  });
  return (
    <Panel title={t('Projections', '投影')}>
      <Loaded query={query} rows={8}>
        {(all) => (
          <Table horizontalSpacing={6} verticalSpacing={7} className={classes.projections}>
            <Table.Thead>
              <Table.Tr>
                <Table.Th>{t('Name', '名称')}</Table.Th>
                <Table.Th w="40%">{t('State', '状态')}</Table.Th>
                <Table.Th ta="right">{t('Events behind', '落后事件数')}</Table.Th>
                <Table.Th>
                  <VisuallyHidden>{t('Actions', '操作')}</VisuallyHidden>
                </Table.Th>
              </Table.Tr>
            </Table.Thead>
            {all.map((projection) => (
              <ProjectionRow key={projection.name} projection={projection} />
            ))}
          </Table>
        )}
      </Loaded>
    </Panel>
  );
}
