import { Autocomplete, Button, Group, Stack, Text } from '@mantine/core';
import { ListTree } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Outline } from '#sdk';
import { client } from '../common/client';
import { useKept } from '../common/kept';
import { t } from '../common/language';
import { Notice, Refused } from '../common/notice';
import { Empty } from '../common/states';
import { ActionBar } from '../task/action-bar';
import { useTask, useTaskAction } from '../task/use-task';
import { RejectDialog, VerdictDialog } from '../task/verdict-dialog';
import { changesOf, draftOf, type Draft } from './draft';
import { SectionList } from './section-list';

export default function OutlineTab(): ReactNode {
  const { outline } = useTask().task;
  if (outline) return <Editor outline={outline} />;
  return (
    <Empty icon={ListTree} title={t('No outline yet', '还没有大纲')}>
      {t('It appears here once the research is done.', '调研完成后，大纲会显示在这里。')}
    </Empty>
  );
}

function Editor({ outline }: { outline: Outline }): ReactNode {
  const { task, mayEdit, isAuthor } = useTask();
  const [edited, setEdited] = useKept<Draft | null>(`${task.id}.outline`, null);
  const [dialog, setDialog] = useState<'reject' | 'again' | null>(null);
  const [, navigate] = useLocation();
  const draft = (mayEdit && edited) || draftOf(outline);
  const gate = isAuthor && task.approval?.kind === 'outline' ? task.approval : null;

  const save = useTaskAction(
    async () => {
      const changes = edited ? changesOf(edited, outline) : {};
      await (gate
        ? client.confirmOutline(task.id, { approvalId: gate.id, ...changes })
        : client.editOutline(task.id, { revision: draft.revision, ...changes }));
    },
    {
      quiet: true,
      done() {
        setEdited(null);
        navigate(`/tasks/${task.id}`);
      },
    },
  );
  const isOvertaken = draft.revision !== outline.revision && !save.isPending;
  const isComplete = [draft.title, ...draft.sections.map(({ heading }) => heading)].every((text) =>
    text.trim(),
  );

  return (
    <Stack gap="md" maw={820}>
      {isOvertaken && (
        <Notice
          tone="warn"
          announced
          title={t('The outline changed while you were editing', '你编辑期间，大纲已被修改')}
          actions={
            <Button
              size="xs"
              variant="default"
              onClick={() => setEdited({ ...draft, revision: outline.revision })}
            >
              {t('Go on with mine', '继续使用我的版本')}
            </Button>
          }
        >
          {t(
            'What you typed is kept below. The saved one is now: ',
            '你输入的内容保留在下方。当前保存的大纲为：',
          )}
          {[outline.title, ...outline.sections.map(({ heading }) => heading)].join(' / ')}
        </Notice>
      )}
      <Autocomplete
        label={t('Title', '标题')}
        size="md"
        maxLength={200}
        readOnly={!mayEdit || save.isPending}
        data={[...new Set(outline.titleCandidates)]}
        filter={({ options }) => options}
        value={draft.title}
        onChange={(title) => setEdited({ ...draft, title })}
      />
      <SectionList
        sections={draft.sections}
        onChange={
          mayEdit && !save.isPending ? (sections) => setEdited({ ...draft, sections }) : undefined
        }
      />
      <Refused error={save.error} />
      {mayEdit && (gate ?? edited) && (
        <ActionBar>
          <Text c="dimmed" flex="1 1 200px">
            {gate
              ? t('Nothing is written until you confirm.', '确认之后才会开始撰写。')
              : t(
                  'Only the sections that you changed are written again.',
                  '只会重写你修改过的章节。',
                )}
          </Text>
          <Group gap="xs">
            {edited ? (
              <Button variant="default" onClick={() => setEdited(null)}>
                {t('Discard my changes', '放弃修改')}
              </Button>
            ) : (
              <>
                <Button variant="default" onClick={() => setDialog('reject')}>
                  {t('Reject', '驳回')}
                </Button>
                <Button variant="default" onClick={() => setDialog('again')}>
                  {t('Ask for another', '重拟大纲')}
                </Button>
              </>
            )}
            <Button
              disabled={isOvertaken || !isComplete}
              loading={save.isPending}
              onClick={() => save.mutate()}
            >
              {gate ? t('Confirm and write', '确认并撰写') : t('Save', '保存')}
            </Button>
          </Group>
        </ActionBar>
      )}
      {dialog === 'reject' && <RejectDialog onClose={() => setDialog(null)} />}
      {dialog === 'again' && (
        <VerdictDialog
          title={t('Ask for another outline', '重拟大纲')}
          verb={t('Send', '发送')}
          topic="outline"
          asks={t('What should be different?', '需要怎样调整？')}
          send={(approvalId, comment) =>
            client.approve(task.id, { approvalId, action: 'request_changes', comment })
          }
          onClose={() => setDialog(null)}
        />
      )}
    </Stack>
  );
}
