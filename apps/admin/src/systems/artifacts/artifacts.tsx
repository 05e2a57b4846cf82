import { Badge, Button, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { CircleAlert, Shapes } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { BlueprintArtifact } from '#sdk';
import { Actor } from '../../common/actor';
import { t } from '../../common/language';
import { Panel } from '../../common/page';
import { Empty } from '../../common/states';
import { stageName } from '../../common/terms';
import { useUrlParam } from '../../common/url';
import { useTask } from '../../task/use-task';
import { EditDialog } from '../changes/edit-dialog';
import { RequestDialog } from '../changes/request-dialog';
import { Findings } from '../findings';
import classes from '../systems.module.css';
import { kindName } from '../terms';
import { artifactPath, useDesign } from '../use-design';
import { Properties } from './properties';

function titleOf({ kind, body }: BlueprintArtifact): string {
  if (kind === 'pages') return body.list.label;
  return 'label' in body ? body.label : kindName(kind);
}

export default function Artifacts(): ReactNode {
  const [{ task }, { artifacts, findings }] = [useTask(), useDesign()];
  const [asked, choose] = useUrlParam('key');
  const chosen =
    artifacts.find(({ key }) => key === asked) ??
    artifacts.find(({ kind }) => kind === 'skeleton') ??
    artifacts[0];
  if (!chosen) return <Empty icon={Shapes} title={t('Nothing is designed yet', '尚无设计产物')} />;
  const groups = [...new Set(artifacts.map(({ stage }) => stage))].map((stage) => ({
    group: stageName(stage),
    members: artifacts.filter((one) => one.stage === stage),
  }));
  const faulty = new Set(findings.map(({ key }) => key));
  const label = t('Artifacts', '设计产物');
  return (
    <div className={classes.browser}>
      <NativeSelect
        hiddenFrom="sm"
        aria-label={label}
        data={groups.map(({ group, members }) => ({
          group,
          items: members.map((one) => ({ value: one.key, label: titleOf(one) })),
        }))}
        value={chosen.key}
        onChange={(event) => choose(event.currentTarget.value)}
      />
      <nav aria-label={label} className={`${classes.index} mantine-visible-from-sm`}>
        {groups.map(({ group, members }) => (
          <div key={group}>
            <div>{group}</div>
            {members.map((one) => (
              <Link
                key={one.key}
                href={artifactPath(task.id, one.key)}
                replace
                aria-current={one === chosen || undefined}
              >
                {titleOf(one)}
                {faulty.has(one.key) && (
                  <CircleAlert
                    size={14}
                    color="var(--bad)"
                    role="img"
                    aria-label={t('Has findings', '有问题')}
                  />
                )}
              </Link>
            ))}
          </div>
        ))}
      </nav>
      <Artifact key={chosen.key} artifact={chosen} />
    </div>
  );
}

function Artifact({ artifact }: { artifact: BlueprintArtifact }): ReactNode {
  const { key, revision, author, held, stale, body } = artifact;
  const { mayEdit } = useTask();
  const findings = useDesign().findings.filter((one) => one.key === key);
  const [dialog, setDialog] = useState<'edit' | 'request' | null>(null);
  const close = (): void => setDialog(null);
  const actions = mayEdit && (
    <>
      <Button size="xs" variant="default" onClick={() => setDialog('request')}>
        {t('Change in words', '用文字修改')}
      </Button>
      <Button size="xs" variant="default" onClick={() => setDialog('edit')}>
        {t('Edit', '编辑')}
      </Button>
    </>
  );
  const mark = (words: string): ReactNode => (
    <Badge variant="default" tt="none" fw={500}>
      {words}
    </Badge>
  );
  return (
    <Panel title={titleOf(artifact)} actions={actions}>
      <Stack gap="md">
        <Group gap="4px 12px">
          <code>{key}</code>
          <Text c="dimmed">{t(`Revision ${revision}`, `第 ${revision} 稿`)}</Text>
          <Actor actor={author} />
          {held && mark(t("Holds a person's edit", '含人工修改'))}
          {stale && mark(t('To be redone', '待重做'))}
        </Group>
        {findings.length > 0 && <Findings findings={findings} />}
        <Properties of={body} />
      </Stack>
      {dialog === 'edit' && <EditDialog artifact={artifact} onClose={close} />}
      {dialog === 'request' && <RequestDialog to={key} onClose={close} />}
    </Panel>
  );
}
