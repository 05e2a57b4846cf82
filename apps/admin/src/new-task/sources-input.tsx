import { ActionIcon, Button, Group, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { FileText, X } from 'lucide-react';
import { useState, type Dispatch, type ReactNode, type SetStateAction } from 'react';
import type { NewSource } from '#sdk';
import { explain } from '../common/client';
import { DropArea } from '../common/drop-area';
import type { Dropped } from '../common/dropped-files';
import { counted } from '../common/format';
import { t } from '../common/language';
import { Notice } from '../common/notice';
import classes from './new-task.module.css';
import { readSourceFile } from './read-file';

interface Props {
  readonly sources: readonly NewSource[];
  readonly onChange: Dispatch<SetStateAction<readonly NewSource[]>>;
  /** Keeps the files from a parser outside the organisation. */
  readonly confidential?: boolean;
}

/** Files that are dropped or chosen, and texts that are pasted. One bad file does not stop the rest. */
export function SourcesInput({ sources, onChange, confidential = false }: Props): ReactNode {
  const [reading, setReading] = useState<readonly File[]>([]);
  const [warnings, setWarnings] = useState<ReadonlyMap<NewSource, readonly string[]>>(new Map());
  const [failures, setFailures] = useState<readonly string[]>([]);
  // Pasted ones stay open, so that text which is typed and not confirmed cannot be left behind.
  const [pasted, setPasted] = useState<ReadonlySet<NewSource>>(new Set());

  const readAll = async ({ files, skipped }: Dropped): Promise<void> => {
    setFailures(skipped.map((name) => `${name}: ${t('It is not a document.', '不是文档。')}`));
    setReading((all) => [...all, ...files]);
    for (const file of files) {
      await readSourceFile(file, confidential).then(
        ({ source, warnings: found }) => {
          setWarnings((all) => new Map(all).set(source, found));
          onChange((all) =>
            all.some(({ text }) => text === source.text) ? all : [...all, source],
          );
        },
        (error: unknown) => setFailures((all) => [...all, `${file.name}: ${explain(error)}`]),
      );
      setReading((all) => all.filter((one) => one !== file));
    }
  };
  // As a mutation, so that a form can wait for it. Sent sooner, it would lack these sources.
  const { mutate: read } = useMutation({ mutationFn: readAll });
  const put = (before: NewSource | null, after: NewSource): void => {
    setPasted((all) => new Set([...all].filter((one) => one !== before)).add(after));
    onChange((all) =>
      before ? all.map((one) => (one === before ? after : one)) : [...all, after],
    );
  };
  const paste = (): void =>
    put(null, { title: t(`Source ${sources.length + 1}`, `资料 ${sources.length + 1}`), text: '' });

  return (
    <Stack gap="xs" mt={6}>
      {sources.map((source, index) => {
        const remove = (): void => onChange((all) => all.filter((one) => one !== source));
        return pasted.has(source) ? (
          <Pasted
            key={index}
            source={source}
            onChange={(next) => put(source, next)}
            onRemove={remove}
          />
        ) : (
          <SourceRow
            key={index}
            title={source.title}
            characters={source.text.length}
            pageCount={source.pages?.length}
            date={source.date}
            warnings={warnings.get(source)}
            onRemove={remove}
          />
        );
      })}
      <DropArea
        prompt={
          reading[0]
            ? t(
                `Reading ${reading[0].name} (${reading.length} to go)`,
                `正在读取 ${reading[0].name}（还剩 ${reading.length} 个）`,
              )
            : t(
                'Drop PDF, Word, HTML, Markdown or text files here',
                '把 PDF、Word、HTML、Markdown 或文本文件拖到这里',
              )
        }
        label={t('Source files', '资料文件')}
        busy={reading.length > 0}
        onFiles={(dropped) =>
          void dropped.then(read, (error: unknown) => setFailures([explain(error)]))
        }
      >
        <Button variant="default" size="xs" onClick={paste}>
          {t('Paste text', '粘贴文本')}
        </Button>
      </DropArea>
      {failures.length > 0 && (
        <Notice tone="bad" announced title={t('Not added', '未能添加')}>
          {failures.join('\n')}
        </Notice>
      )}
    </Stack>
  );
}

interface RowProps {
  readonly title: string;
  readonly characters: number;
  readonly origin?: ReactNode;
  readonly pageCount?: number | null | undefined;
  readonly date?: string | null | undefined;
  readonly warnings?: readonly string[] | undefined;
  readonly onRemove: (() => void) | undefined;
}

export function SourceRow({
  title,
  characters,
  origin,
  pageCount,
  date,
  warnings,
  onRemove,
}: RowProps): ReactNode {
  const facts = [
    date,
    pageCount && counted(pageCount, 'page', '页'),
    counted(characters, 'character', '个字符'),
  ];
  return (
    <Group gap="xs" wrap="nowrap" py={3}>
      <FileText size={16} color="var(--mantine-color-dimmed)" aria-hidden />
      <div style={{ flex: 1, minWidth: 0 }}>
        <Text truncate title={title}>
          {title}
        </Text>
        <Text size="xs" c="dimmed">
          {origin && <>{origin} · </>}
          {facts.filter(Boolean).join(' · ')}
        </Text>
        {warnings?.map((warning) => (
          <Text key={warning} size="xs" fw={600} role="alert">
            {warning}
          </Text>
        ))}
      </div>
      {onRemove && <Remove title={title} onClick={onRemove} />}
    </Group>
  );
}

function Remove({ title, onClick }: { title: string; onClick: () => void }): ReactNode {
  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      aria-label={t(`Remove ${title}`, `移除${title}`)}
      onClick={onClick}
    >
      <X size={15} />
    </ActionIcon>
  );
}

interface PastedProps {
  readonly source: NewSource;
  readonly onChange: (source: NewSource) => void;
  readonly onRemove: () => void;
}

function Pasted({ source, onChange, onRemove }: PastedProps): ReactNode {
  const field = (name: 'title' | 'text' | 'url', label: string) => ({
    'aria-label': label,
    placeholder: label,
    value: source[name] ?? '',
    onChange: ({ currentTarget: { value } }: { currentTarget: { value: string } }) =>
      onChange({ ...source, [name]: name === 'url' ? value.trim() || undefined : value }),
  });
  return (
    <Stack gap={6} className={classes.pasted}>
      <Group gap={6} wrap="nowrap">
        <TextInput flex={1} required {...field('title', t('Title of the source', '资料标题'))} />
        <TextInput flex={1} type="url" {...field('url', t('Link (optional)', '链接（可选）'))} />
        <Remove title={source.title} onClick={onRemove} />
      </Group>
      <Textarea
        required
        autoFocus
        rows={6}
        resize="vertical"
        {...field('text', t('Text of the source', '资料正文'))}
      />
    </Stack>
  );
}
