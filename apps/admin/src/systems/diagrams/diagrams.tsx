import { NativeSelect, Stack, Text } from '@mantine/core';
import { Network } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { Blueprint, BlueprintSystem } from '#sdk';
import { t } from '../../common/language';
import { Panel } from '../../common/page';
import { Empty } from '../../common/states';
import { useUrlParam } from '../../common/url';
import { useTask } from '../../task/use-task';
import classes from '../systems.module.css';
import { artifactPath, useDesign } from '../use-design';
import { Diagram } from './diagram';
import { entityFigure, stateFigure } from './figures';

/** In place of a module's id, which starts with a letter. */
const WHOLE = '_all';
/** A larger system opens on its first module. */
const MOST_AT_FIRST = 30;

export default function Diagrams(): ReactNode {
  const { system, artifacts, machines } = useDesign();
  const [asked, choose] = useUrlParam('module');
  const modules = system?.modules ?? [];
  const count = artifacts.filter(({ kind }) => kind === 'entity').length;
  const wanted = asked ?? (count > MOST_AT_FIRST ? modules[0]?.id : WHOLE);
  const module = modules.find((one) => one.id === wanted);
  if (count === 0) {
    return <Empty icon={Network} title={t('No entity is designed yet', '尚未设计任何实体')} />;
  }
  const picker = modules.length > 1 && (
    <NativeSelect
      size="xs"
      aria-label={t('Module', '模块')}
      data={[
        { value: WHOLE, label: t('All modules', '全部模块') },
        ...modules.map((one) => ({ value: one.id, label: one.label })),
      ]}
      value={module?.id ?? WHOLE}
      onChange={(event) => choose(event.currentTarget.value)}
    />
  );
  return (
    <Stack gap="md">
      <Panel title={t('Entities', '实体')} actions={picker}>
        <Entities module={module} />
        <Text size="xs" c="dimmed">
          {t(
            'An arrow leads from many records to the one that they refer to, and is dashed if that is optional. * marks a required field.',
            '箭头由多条记录指向它们引用的那一条，虚线表示可不填。* 表示必填字段。',
          )}
        </Text>
      </Panel>
      <div className={classes.machines}>
        {machines
          .filter(({ entity }) => module?.entities.some(({ id }) => id === entity) ?? true)
          .map((machine) => (
            <States key={machine.entity} machine={machine} />
          ))}
      </div>
    </Stack>
  );
}

function Entities({
  module,
}: {
  module: BlueprintSystem['modules'][number] | undefined;
}): ReactNode {
  const { id } = useTask().task;
  const { artifacts } = useDesign();
  const figure = useMemo(
    () =>
      entityFigure(
        artifacts,
        module?.entities.map((one) => one.id),
        (key) => artifactPath(id, key),
      ),
    [artifacts, module, id],
  );
  return <Diagram label={t('Diagram of entities', '实体关系图')} figure={figure} direction="BT" />;
}

function States({ machine }: { machine: Blueprint['machines'][number] }): ReactNode {
  const figure = useMemo(() => stateFigure(machine), [machine]);
  const { label } = machine;
  return (
    <Panel title={t(`States: ${label}`, `状态：${label}`)}>
      <Diagram
        label={t(`Diagram of states: ${label}`, `状态图：${label}`)}
        figure={figure}
        direction="TB"
      />
    </Panel>
  );
}
