import { Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { getHotkeyHandler } from '@mantine/hooks';
import { useRef, type ReactNode } from 'react';
import type { Section } from '../article/article';
import { cardsIn } from '../article/runs';
import { client, hasStatus } from '../common/client';
import { t } from '../common/language';
import { Notice, Refused } from '../common/notice';
import { useTask, useTaskAction } from '../task/use-task';
import classes from './review.module.css';
import { useReview, useTypings, type Typing } from './use-review';

function useSetTyping(): (sectionId: string, typing: Typing | undefined) => void {
  const [typings, set] = useTypings();
  return (sectionId, typing) => set({ ...typings, [sectionId]: typing });
}

/** Leaves an edit that is under way as it is. */
export function useStartEditing(): (section: Section) => void {
  const [[typings], set] = [useTypings(), useSetTyping()];
  return ({ id, revision, draft }) =>
    set(id, typings[id] ?? { revision, base: draft, text: draft });
}

/** It edits the draft with its card markers, since the article's numbers shift with others' edits. */
export function SectionEditor({
  section,
  typing,
}: {
  section: Section;
  typing: Typing;
}): ReactNode {
  const { task, mayEdit, isAuthor } = useTask();
  const { article, markOwn } = useReview();
  const set = useSetTyping();
  const field = useRef<HTMLTextAreaElement>(null);
  const { revision, base, text } = typing;
  const close = (): void => set(section.id, undefined);
  const save = useTaskAction(
    async (over: number) => {
      const saved = await client.editSection(task.id, {
        sectionId: section.id,
        markdown: text,
        revision: over,
      });
      if (saved.article) markOwn(section.id, article, saved.article);
    },
    { quiet: true, done: close },
  );
  const isOvertaken = section.revision !== revision && !save.isPending;
  const canSave = mayEdit && !isOvertaken && text !== base && !save.isPending;

  const planned = task.outline?.sections.find(({ id }) => id === section.id)?.cards ?? [];
  const citable = new Set([...cardsIn(text), ...planned]);
  const cite = (id: string): void => {
    const { selectionEnd: at = text.length } = field.current ?? {};
    set(section.id, { ...typing, text: `${text.slice(0, at)}[${id}]${text.slice(at)}` });
  };
  return (
    <Stack gap="xs" mb="md" className={classes.controls}>
      {isOvertaken && (
        <Notice
          tone="warn"
          announced
          title={t('This section changed while you were editing', '你编辑期间，本节已被修改')}
        >
          {t(
            'What you typed is kept below. The saved text is now:',
            '你输入的内容保留在下方。当前保存的正文为：',
          )}
          <div className={classes.theirs}>{section.draft}</div>
        </Notice>
      )}
      {!mayEdit && (
        <Notice
          tone="warn"
          announced
          title={t('The task can no longer be edited', '任务已无法再编辑')}
        >
          {t('What you typed is kept here for you to copy.', '你输入的内容保留在此，可供复制。')}
        </Notice>
      )}
      <Textarea
        ref={field}
        aria-label={t('Text of the section', '本节正文')}
        classNames={{ input: classes.typed }}
        autoFocus={text === base}
        readOnly={save.isPending}
        autosize
        minRows={4}
        value={text}
        onChange={(event) => set(section.id, { ...typing, text: event.currentTarget.value })}
        onKeyDown={getHotkeyHandler([['mod+Enter', () => canSave && save.mutate(revision)]])}
      />
      <details className={classes.cards}>
        <summary>
          {t('Cite a passage with its marker, such as [E3]', '用标记引用资料，如 [E3]')}
        </summary>
        {task.cards
          .filter(({ id }) => citable.has(id))
          .map(({ id, text: passage }) => (
            <button key={id} type="button" onClick={() => cite(id)}>
              <code>[{id}]</code> {passage}
            </button>
          ))}
      </details>
      <Refused error={isOvertaken && hasStatus(save.error, 409) ? null : save.error} />
      <Group gap="xs" justify="flex-end">
        {!isAuthor && task.signoff.rule.submit && (
          <Text size="xs" c="dimmed" flex="1 1 200px">
            {t(
              'Saving sends the draft back for its author to read.',
              '保存后，稿件会退回给作者确认。',
            )}
          </Text>
        )}
        <Button size="xs" variant="default" onClick={close}>
          {text === base ? t('Close', '关闭') : t('Discard my text', '放弃我的修改')}
        </Button>
        {isOvertaken && mayEdit ? (
          <Button size="xs" onClick={() => save.mutate(section.revision)}>
            {t('Save mine over it', '用我的版本覆盖')}
          </Button>
        ) : (
          <Button
            size="xs"
            disabled={!canSave && !save.isPending}
            loading={save.isPending}
            onClick={() => save.mutate(revision)}
          >
            {t('Save', '保存')}
          </Button>
        )}
      </Group>
    </Stack>
  );
}

/** What was typed into a section that has since left the outline. */
export function OrphanedEdits(): ReactNode {
  const [{ article }, [typings], set] = [useReview(), useTypings(), useSetTyping()];
  return Object.entries(typings).map(
    ([id, typing]) =>
      typing &&
      !article.sections.some((section) => section.id === id) && (
        <Notice
          key={id}
          tone="warn"
          announced
          title={t(
            'The section that you were editing has been removed',
            '你正在编辑的章节已被删除',
          )}
          actions={
            <Button size="xs" variant="default" onClick={() => set(id, undefined)}>
              {t('Discard my text', '放弃我的修改')}
            </Button>
          }
        >
          <div className={classes.theirs}>{typing.text}</div>
        </Notice>
      ),
  );
}
