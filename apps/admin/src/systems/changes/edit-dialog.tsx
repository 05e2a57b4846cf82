import { Button, Group, SegmentedControl, Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { BlueprintArtifact, BlueprintChanges, BlueprintPreview } from '#sdk';
import { client } from '../../common/client';
import { Dialog } from '../../common/dialog';
import { useKept } from '../../common/kept';
import { t } from '../../common/language';
import { Notice } from '../../common/notice';
import { useTask, useTaskAction } from '../../task/use-task';
import { FieldsForm, type Entity } from './fields-form';
import { Preview } from './preview';

/** What has been typed, and the revision that it began from. */
interface Typing {
  readonly revision: number;
  readonly text: string;
  /** Once typed by hand it may have any shape, which the form could not show. */
  readonly isRaw: boolean;
}

const asText = (body: object): string => JSON.stringify(body, null, 2);

function bodyOf(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch (error) {
    throw new Error(t('This is not JSON: ', 'JSON 格式有误：') + (error as Error).message, {
      cause: error,
    });
  }
}

interface Props {
  readonly artifact: BlueprintArtifact;
  readonly onClose: () => void;
}

/** The first press shows what the edit would set off, and the second makes it. */
export function EditDialog({ artifact, onClose }: Props): ReactNode {
  const { id } = useTask().task;
  const { key, kind, revision, body } = artifact;
  const [kept, keep] = useKept<Typing | null>(`${id}.edit.${key}`, null);
  const typing = kept ?? { revision, text: asText(body), isRaw: false };
  const [view, setView] = useState('fields');
  const [preview, setPreview] = useState<BlueprintPreview | null>(null);
  const changes = (): BlueprintChanges => ({
    changes: [{ key, revision: typing.revision, body: bodyOf(typing.text) }],
  });
  const step = useTaskAction(
    async () => {
      if (preview) {
        await client.blueprints.edit(id, changes());
        keep(null);
        return onClose();
      }
      const answer = await client.blueprints.preview(id, changes());
      if (answer.edited.length === 0) throw new Error(t('Nothing has changed.', '没有任何改动。'));
      setPreview(answer);
    },
    { quiet: true },
  );
  const isOvertaken = typing.revision !== revision && !step.isPending;
  const hasForm = kind === 'entity' && !typing.isRaw;
  const startOver = (): void => {
    keep(null);
    setPreview(null);
    step.reset();
  };
  const editor =
    hasForm && view === 'fields' ? (
      <FieldsForm
        entity={JSON.parse(typing.text) as Entity}
        onChange={(entity) => keep({ ...typing, text: asText(entity) })}
      />
    ) : (
      <Textarea
        aria-label="JSON"
        autosize
        maxRows={22}
        spellCheck={false}
        styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)', fontSize: 13 } }}
        value={typing.text}
        onChange={(event) => keep({ ...typing, text: event.currentTarget.value, isRaw: true })}
      />
    );
  return (
    <Dialog
      title={t(`Edit ${key}`, `编辑 ${key}`)}
      verb={preview ? t('Apply', '应用') : t('Preview', '预览影响')}
      wide
      disabled={isOvertaken || kept === null}
      action={step}
      onSubmit={() => step.mutate()}
      onClose={onClose}
    >
      {isOvertaken && (
        <Notice tone="warn" announced title={t('It has changed meanwhile', '该产物已有新的改动')}>
          {t(
            `You began from revision ${typing.revision}, and it is now at ${revision}. Copy what you need, and start over.`,
            `你基于第 ${typing.revision} 稿编辑，而当前已是第 ${revision} 稿。请复制需要保留的内容后重新开始。`,
          )}
        </Notice>
      )}
      <Group gap="xs" mih={30}>
        {preview ? (
          <Button size="xs" variant="default" onClick={() => setPreview(null)}>
            {t('Go on editing', '继续编辑')}
          </Button>
        ) : (
          hasForm && (
            <SegmentedControl
              size="xs"
              aria-label={t('Editor', '编辑方式')}
              data={[
                { value: 'fields', label: t('Fields', '字段') },
                { value: 'json', label: 'JSON' },
              ]}
              value={view}
              onChange={setView}
            />
          )
        )}
        {kept && (
          <Button size="xs" variant="default" ml="auto" onClick={startOver}>
            {t('Start over', '重新开始')}
          </Button>
        )}
      </Group>
      {preview ? <Preview preview={preview} /> : editor}
    </Dialog>
  );
}
