import { Button, Checkbox, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { SheetOptions } from '#sdk';
import { t } from '../common/language';
import { Panel } from '../common/page';
import { labelOf, useOfferedTargets } from '../common/targets';
import { Tokens } from './parts';

interface Props {
  readonly options: SheetOptions;
  readonly onChange: (changes: SheetOptions) => void;
  readonly onBudget: (tokens: number | undefined) => void;
}

type Choices = readonly (readonly [value: string, label: string])[];

export function SheetSettings({ options, onChange, onBudget }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const targets = useOfferedTargets().data ?? [];
  const field = (name: Exclude<keyof SheetOptions, 'budget'>, label: string) => ({
    label,
    value: options[name] ?? '',
    onChange: ({ currentTarget: { value } }: { currentTarget: { value: string } }) =>
      onChange({ [name]: value.trimStart() || undefined }),
  });
  const choice = (unset: string, choices: Choices) => ({
    data: [['', unset] as const, ...choices].map(([value, label]) => ({ value, label })),
  });
  const byBrief = t('As each brief asks', '按写作要求判断');
  const more = (
    <Button variant="subtle" size="xs" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
      {t('More options', '更多选项')}
    </Button>
  );
  return (
    <Panel title={t('For the whole batch', '整批设置')} actions={more}>
      <SimpleGrid cols={{ base: 1, xs: 2, md: 4 }} spacing="sm">
        <NativeSelect
          {...field('target', t('Kind, unless a row says', '默认类型'))}
          {...choice(
            byBrief,
            targets.map((target) => [target.id, labelOf(target)]),
          )}
        />
        <NativeSelect
          {...field('confirmOutline', t('Outlines, unless a row says', '默认大纲确认'))}
          {...choice(t('As the kind has it', '按类型的设定'), [
            ['yes', t('Wait for me', '等我确认')],
            ['no', t('Write without waiting', '直接撰写')],
          ])}
        />
        <TextInput
          {...field('knowledgeBases', t('Bases, unless a row says', '默认知识库'))}
          placeholder={t('Names, with commas', '名称，用逗号分隔')}
        />
        <Tokens
          label={t('Total budget, in tokens', '总预算（Token）')}
          placeholder={t('No limit', '不限')}
          onChange={(value) => onBudget(typeof value === 'number' ? value : undefined)}
        />
        {isOpen && (
          <>
            <NativeSelect
              {...field('language', t('Language', '语言'))}
              {...choice(byBrief, [
                ['en', 'English'],
                ['zh', '中文'],
              ])}
            />
            <TextInput {...field('targetLength', t('Length', '篇幅'))} inputMode="numeric" />
            <TextInput {...field('audience', t('Audience', '目标读者'))} />
            <TextInput {...field('tone', t('Tone', '语气'))} />
            <TextInput
              {...field('round', t('Round, to run old rows again', '轮次（用于重跑旧行）'))}
              placeholder={t('Such as Week 12', '例如：第 12 周')}
              maxLength={100}
            />
            <NativeSelect
              {...field('encoding', t('Encoding of a CSV', 'CSV 编码'))}
              {...choice(
                t('Detected', '自动识别'),
                ['UTF-8', 'GB18030', 'Windows-1252', 'UTF-16'].map((name) => [name, name]),
              )}
            />
            <NativeSelect
              {...field('dateOrder', t('Order of dates', '日期顺序'))}
              {...choice(t('Ask if unclear', '有歧义时提示'), [
                ['dmy', t('Day/month/year', '日/月/年')],
                ['mdy', t('Month/day/year', '月/日/年')],
              ])}
            />
            <Checkbox
              style={{ alignSelf: 'end' }}
              pb={8}
              label={t('Every task is confidential', '全部任务保密')}
              checked={options.confidential !== undefined}
              onChange={({ currentTarget: { checked } }) =>
                onChange({ confidential: checked ? 'yes' : undefined })
              }
            />
          </>
        )}
      </SimpleGrid>
    </Panel>
  );
}
