import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { BlueprintPreview } from '#sdk';
import { counted } from '../../common/format';
import { t } from '../../common/language';
import { Findings } from '../findings';
import classes from '../systems.module.css';
import { Differences } from '../versions/differences';

const EFFECTS = [
  ['designed', t('Designed by a model', '由模型重新设计')],
  ['patched', t('Patched by a model', '由模型修补')],
  ['followed', t('Updated by the program', '由程序同步')],
  ['removed', t('Removed', '移除')],
  ['possible', t('Checked again', '重新校验')],
] as const;

/** What a change is, and what it would set off. */
export function Preview({ preview }: { preview: BlueprintPreview }): ReactNode {
  const { edited, findings, unchanged, calls } = preview;
  const effects = EFFECTS.filter(([effect]) => preview[effect].length > 0);
  const [others, cost] = [
    counted(unchanged, 'other artifact', '项产物'),
    counted(calls, 'model call', '次模型调用'),
  ];
  return (
    <Stack gap="sm">
      {edited.map(({ key, differences }) => (
        <div key={key}>
          <code>{key}</code>
          <Differences differences={differences} />
        </div>
      ))}
      <section aria-label={t('What would be redone', '需要重做的内容')} className={classes.redone}>
        <Text fw={600}>{t('What would be redone', '需要重做的内容')}</Text>
        {effects.map(([effect, label]) => (
          <div key={effect} className={classes.keys}>
            <span>{label}</span>
            {preview[effect].map((key) => (
              <code key={key}>{key}</code>
            ))}
          </div>
        ))}
        <Text>
          {t(`${others} will not change. `, `其余 ${others}保持不变。`)}
          {calls > 0
            ? t(`It takes ${cost} or more.`, `至少需要 ${cost}。`)
            : t('It needs no model call.', '无需调用模型。')}
        </Text>
      </section>
      {findings.length > 0 && (
        <details>
          <summary>
            {t(
              `${counted(findings.length, 'finding', '')} that the patches have to mend`,
              `修补需要解决的 ${findings.length} 个问题`,
            )}
          </summary>
          <Findings findings={findings} />
        </details>
      )}
    </Stack>
  );
}
