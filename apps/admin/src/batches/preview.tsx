import { Anchor, Button, Checkbox, Group, NativeSelect, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { BatchPreview, SheetOptions } from '#sdk';
import { counted, formatNumber, listed } from '../common/format';
import { t } from '../common/language';
import { Notice } from '../common/notice';
import { Status } from '../common/status';
import { useTargetName } from '../common/targets';
import classes from './batches.module.css';

const STEP = 100;

interface Props {
  readonly preview: BatchPreview;
  readonly options: SheetOptions;
  readonly onChange: (changes: SheetOptions) => void;
  /** The button that creates them. */
  readonly children: ReactNode;
}

export function Preview({ preview, options, onChange, children }: Props): ReactNode {
  const { sheet, otherSheets, unknownColumns, counts } = preview;
  const [shown, setShown] = useState(STEP);
  const targetName = useTargetName();
  // Those that need fixing come first, or one could lie a thousand rows down.
  const rows = preview.rows.toSorted((a, b) => +(b.state === 'invalid') - +(a.state === 'invalid'));
  const unknown = unknownColumns.map(({ letter, heading, firstRow }) =>
    heading
      ? `${letter} “${heading}”`
      : t(`${letter} (no heading, row ${firstRow})`, `${letter}（无表头，第 ${firstRow} 行）`),
  );
  return (
    <>
      {counts.invalid > 0 && (
        <Notice
          tone="bad"
          announced
          title={t('Errors in ', '') + counted(counts.invalid, 'row', '行有错误')}
        >
          {t(
            'Nothing is created until every row is valid. Fix them, and choose the file again.',
            '所有行都有效后才会创建任务。请修改后重新选择文件。',
          )}
        </Notice>
      )}
      {unknown.length > 0 && (
        <Notice tone="warn" title={t('Unknown columns: ', '无法识别的列：') + listed(unknown)}>
          <Checkbox
            mt={6}
            label={t('Go on without them', '忽略这些列')}
            checked={options.ignoreUnknown === 'true'}
            onChange={({ currentTarget }) =>
              onChange({ ignoreUnknown: currentTarget.checked ? 'true' : undefined })
            }
          />
        </Notice>
      )}
      <Group justify="space-between" gap="xs">
        <Group gap="sm">
          {sheet !== null && otherSheets.length > 0 && (
            <NativeSelect
              size="xs"
              aria-label={t('Sheet', '工作表')}
              data={[sheet, ...otherSheets].sort()}
              value={options.sheet ?? sheet}
              onChange={({ currentTarget }) => onChange({ sheet: currentTarget.value })}
            />
          )}
          <Text c="dimmed" role="status">
            {tally(counts)}
          </Text>
        </Group>
        {children}
      </Group>
      <ul className={classes.list} aria-label={t('Rows', '各行')}>
        {rows.slice(0, shown).map((row) => (
          <li key={row.row} className={classes.row}>
            <span className={classes.number}>{t(`Row ${row.row}`, `${row.row} 行`)}</span>
            <span className={classes.brief}>{row.brief}</span>
            <span className={classes.target}>{row.target && targetName(row.target)}</span>
            <RowState {...row} />
            {row.errors.map((error) => (
              <span key={error} className={classes.error}>
                {error}
              </span>
            ))}
          </li>
        ))}
      </ul>
      {rows.length > shown && (
        <Button variant="default" size="xs" mx="auto" onClick={() => setShown(shown * 5)}>
          {t('Show more rows', '显示更多')}
        </Button>
      )}
    </>
  );
}

function tally(counts: BatchPreview['counts']): string {
  const parts = [
    [counts.new, t('new', '行新增')],
    [counts.exists, t('uploaded before', '行此前已上传')],
    [counts.repeated, t('repeated', '行重复')],
    [counts.invalid, t('invalid', '行有错误')],
  ] as const;
  return parts
    .flatMap(([count, what]) => (count > 0 ? `${formatNumber(count)} ${what}` : []))
    .join(' · ');
}

function RowState({ state, repeats, taskId }: BatchPreview['rows'][number]): ReactNode {
  switch (state) {
    case 'new':
      return <Status status="pending" label={t('New', '新增')} />;
    case 'invalid':
      return <Status status="failed" label={t('Invalid', '有错误')} />;
    case 'repeated':
      return (
        <Status status="cancelled" label={t(`Same as row ${repeats}`, `与第 ${repeats} 行相同`)} />
      );
    case 'exists':
      return (
        <Anchor component={Link} href={`/tasks/${taskId}`} c="inherit">
          <Status status="done" label={t('Uploaded before', '此前已上传')} />
        </Anchor>
      );
  }
}
