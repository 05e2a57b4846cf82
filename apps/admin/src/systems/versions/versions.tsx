import { Group, NativeSelect, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { everyItem, type BlueprintComparison, type BlueprintVersion } from '#sdk';
import { Ago } from '../../common/ago';
import { client } from '../../common/client';
import { counted } from '../../common/format';
import { t } from '../../common/language';
import { Panel } from '../../common/page';
import { keys } from '../../common/queries';
import { Empty, Loaded } from '../../common/states';
import { Status } from '../../common/status';
import { versionName } from '../../common/terms';
import { useUrlParam } from '../../common/url';
import { useTask } from '../../task/use-task';
import classes from '../systems.module.css';
import { kindName } from '../terms';
import { Differences } from './differences';
import { ExportMenu } from './export-menu';

export default function Versions(): ReactNode {
  const { id } = useTask().task;
  const query = useQuery({
    queryKey: keys.task(id, 'versions'),
    queryFn: () => everyItem((cursor) => client.blueprints.versions(id, { cursor })),
  });
  return (
    <Loaded query={query}>
      {(versions) =>
        versions.length === 0 ? (
          <Empty icon={History} title={t('Nothing has been compiled yet', '尚未编译出任何版本')} />
        ) : (
          <Stack gap="md">
            {versions.length > 1 && <Compare latest={versions.length} />}
            <Panel title={t('Versions', '版本')}>
              <ul className={classes.entries}>
                {versions.toReversed().map((one) => (
                  <Version key={one.version} {...one} />
                ))}
              </ul>
            </Panel>
          </Stack>
        )
      }
    </Loaded>
  );
}

function Version(props: BlueprintVersion): ReactNode {
  const { version, hash, createdAt, verified, approved, edits } = props;
  const checked = verified ? t('Verified', '已通过校验') : t('Not verified', '未通过校验');
  return (
    <li>
      <Group justify="space-between" gap="xs">
        <Group gap="2px 12px">
          <Text fw={600}>{versionName(version)}</Text>
          <Status
            status={verified ? 'done' : 'failed'}
            label={approved ? t('Approved', '已批准') : checked}
          />
          <code title={hash}>{hash.slice(0, 12)}</code>
          <Text c="dimmed">
            <Ago time={createdAt} />
          </Text>
        </Group>
        <ExportMenu version={version} />
      </Group>
      {edits.map((edit, at) => (
        <Text key={at} c="dimmed" lang="en">
          {edit}
        </Text>
      ))}
    </li>
  );
}

function Compare({ latest }: { latest: number }): ReactNode {
  const { id } = useTask().task;
  const [[first, setFrom], [second, setTo]] = [useUrlParam('from'), useUrlParam('to')];
  const all = Array.from({ length: latest }, (_, at) => at + 1);
  const to = all.find((one) => one === Number(second)) ?? latest;
  const from = all.find((one) => one === Number(first)) ?? Math.max(to - 1, 1);
  const query = useQuery({
    queryKey: keys.fixed(id, 'compare', from, to),
    queryFn: () => client.blueprints.compare(id, { from, to }),
  });
  const picker = (label: string, value: number, set: (value: string) => void): ReactNode => (
    <NativeSelect
      size="xs"
      aria-label={label}
      data={all.map((one) => ({ value: String(one), label: versionName(one) }))}
      value={value}
      onChange={(event) => set(event.currentTarget.value)}
    />
  );
  const pickers = (
    <>
      {picker(t('From', '起始版本'), from, setFrom)}→{picker(t('To', '目标版本'), to, setTo)}
    </>
  );
  return (
    <Panel title={t('Comparison', '版本对比')} actions={pickers}>
      <Loaded query={query}>{(comparison) => <Changes {...comparison} />}</Loaded>
    </Panel>
  );
}

const CHANGES = {
  added: ['var(--good)', t('Added', '新增')],
  removed: ['var(--bad)', t('Removed', '移除')],
  changed: ['dimmed', t('Changed', '修改')],
} as const;

function Changes({ system, nodes, edges, unchanged }: BlueprintComparison): ReactNode {
  const same = counted(unchanged, 'node', '个节点');
  const connections = edges.map(({ from, kind, to, change }) => ({
    path: `${from} ${kind} ${to}`,
    change,
    before: '',
    after: '',
  }));
  return (
    <ul className={classes.entries}>
      {system.length > 0 && (
        <li>
          <Differences differences={system} />
        </li>
      )}
      {nodes.map(({ id, kind, label, change, differences }) => (
        <li key={id}>
          <Group gap="2px 12px">
            <Text fw={600}>{label}</Text>
            <Text c="dimmed">{kindName(kind)}</Text>
            <Text c={CHANGES[change][0]}>{CHANGES[change][1]}</Text>
          </Group>
          <Differences differences={differences} />
        </li>
      ))}
      {edges.length > 0 && (
        <li>
          <Text fw={600}>{t('Edges', '连线')}</Text>
          <Differences differences={connections} />
        </li>
      )}
      <li>
        <Text c="dimmed">{t(`Unchanged: ${same}.`, `${same}没有变化。`)}</Text>
      </li>
    </ul>
  );
}
