import { useState, type ReactNode } from 'react';
import type { Finding } from '#sdk';
import type { Section } from '../article/article';
import { useActorName } from '../common/actor';
import { client } from '../common/client';
import { Dialog } from '../common/dialog';
import { useKept } from '../common/kept';
import { t } from '../common/language';
import { NoteInput } from '../common/note-input';
import { Notice } from '../common/notice';
import { smallButton } from '../common/small-button';
import { callerName } from '../history/wording';
import { useTask, useTaskAction } from '../task/use-task';
import { CiteDialog } from './cite-dialog';
import classes from './review.module.css';
import { RewriteDialog } from './rewrite-dialog';
import { useStartEditing } from './section-editor';
import { findingDetail, findingName } from './terms';

export function FindingNote({
  finding,
  section,
}: {
  finding: Finding;
  section: Section;
}): ReactNode {
  const { task, mayEdit } = useTask();
  const [nameOf, startEditing] = [useActorName(), useStartEditing()];
  const [dialog, setDialog] = useState<'rewrite' | 'cite' | 'waive' | null>(null);
  const close = (): void => setDialog(null);
  const { code, severity, waiver, dimension, reviewer } = finding;
  const raisedBy = reviewer ? ` · ${callerName(reviewer, task.roles)}` : '';
  const message = findingDetail(finding);
  const sentence = section.sentences[(finding.sentence ?? 0) - 1];

  if (waiver) {
    const by = nameOf(waiver.by);
    return (
      <Notice
        tone="plain"
        title={`${findingName(code)} · ${t(`waived by ${by}`, `${by}已豁免`)}${raisedBy}`}
      >
        {`${message}\n${t('Reason: ', '理由：')}${waiver.reason}`}
      </Notice>
    );
  }
  const actions = mayEdit && (
    <>
      {smallButton(t('Fix by hand', '手动修改'), () => startEditing(section))}
      {smallButton(t('Rewrite', '改写'), () => setDialog('rewrite'))}
      {sentence &&
        dimension === 'facts' &&
        smallButton(t('Cite a passage', '指定出处'), () => setDialog('cite'))}
      {smallButton(t('Waive', '豁免'), () => setDialog('waive'))}
    </>
  );
  const weight = severity === 'serious' ? t('serious', '严重') : t('minor', '轻微');
  return (
    <>
      <Notice
        tone={severity === 'serious' ? 'bad' : 'warn'}
        title={`${findingName(code)} · ${weight}${raisedBy}`}
        actions={actions}
      >
        {message}
        {sentence && <div className={`${classes.quoted} ${classes.brief}`}>{sentence.text}</div>}
      </Notice>
      {dialog === 'rewrite' && (
        <RewriteDialog
          section={section}
          suggestion={sentence ? `“${sentence.text}” ${message}` : message}
          onClose={close}
        />
      )}
      {dialog === 'cite' && sentence && (
        <CiteDialog finding={finding} sentence={sentence} onClose={close} />
      )}
      {dialog === 'waive' && <WaiveDialog finding={finding} onClose={close} />}
    </>
  );
}

function WaiveDialog({ finding, onClose }: { finding: Finding; onClose: () => void }): ReactNode {
  const { id } = useTask().task;
  const [reason, setReason] = useKept(`${id}.waiver.${finding.id}`, '');
  const waive = useTaskAction(
    () => client.waiveFindings(id, { findingIds: [finding.id], reason }),
    {
      quiet: true,
      done: onClose,
    },
  );
  return (
    <Dialog
      title={t('Waive this finding', '豁免这个问题')}
      verb={t('Waive', '豁免')}
      disabled={reason.trim() === ''}
      action={waive}
      onSubmit={() => waive.mutate()}
      onClose={onClose}
    >
      <Notice tone="plain" title={findingName(finding.code)}>
        {findingDetail(finding)}
      </Notice>
      <NoteInput
        label={t('Why can it stay?', '为什么可以保留？')}
        description={t('Your name and reason go on the record.', '你的姓名和理由会记录在案。')}
        value={reason}
        onChange={setReason}
      />
    </Dialog>
  );
}
