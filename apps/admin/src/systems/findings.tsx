import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Blueprint, BlueprintFinding } from '#sdk';
import { t } from '../common/language';
import { Status } from '../common/status';
import { ArtifactLink } from './artifact-link';
import classes from './systems.module.css';
import { codeName } from './terms';

type Found = Pick<BlueprintFinding, 'code' | 'key' | 'path' | 'message'> & { advice?: boolean };

export function Findings({ findings }: { findings: readonly Found[] }): ReactNode {
  return (
    <ul className={classes.entries}>
      {findings.map(({ code, key, path, message, advice }, at) => (
        <li key={at}>
          <Group gap="2px 12px">
            <Status status={advice ? 'pending' : 'failed'} label={codeName(code)} />
            <span>
              <ArtifactLink to={key} /> <code>{path}</code>
            </span>
            {advice && (
              <Text c="dimmed">
                {t("A critic's remark, which holds nothing up", '评审意见，不影响审批')}
              </Text>
            )}
          </Group>
          <Text c="dimmed">{message}</Text>
        </li>
      ))}
    </ul>
  );
}

/** Every patch that a model offered, whether or not it was taken. */
export function Repairs({ repairs }: Pick<Blueprint, 'repairs'>): ReactNode {
  return (
    <ul className={classes.entries}>
      {repairs.map(({ key, attempt, base, findings, patch, refusal }, at) => {
        const causes = [...new Set(findings.map(({ code }) => codeName(code)))].join(' · ');
        const taken = patch.length > 0 ? t('Patched', '已修补') : t('Left as it was', '未作改动');
        return (
          <li key={at}>
            <Group gap="2px 12px">
              <Status
                status={refusal ? 'blocked' : patch.length > 0 ? 'done' : 'pending'}
                label={refusal ? t('Refused', '补丁被拒') : taken}
              />
              <ArtifactLink to={key} />
              <Text c="dimmed">
                {causes || t('Its plan changed', '上游设计有变')} ·{' '}
                {t(
                  `attempt ${attempt}, on revision ${base}`,
                  `第 ${attempt} 次，基于第 ${base} 稿`,
                )}
              </Text>
            </Group>
            {refusal && <Text c="dimmed">{refusal}</Text>}
            {patch.map(({ op, path, value }, index) => (
              <code key={index} className={classes.operation}>
                {op} {path} {JSON.stringify(value)}
              </code>
            ))}
          </li>
        );
      })}
    </ul>
  );
}
