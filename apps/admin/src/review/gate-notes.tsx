import type { ReactNode } from 'react';
import { useActorName } from '../common/actor';
import { t } from '../common/language';
import { Notice } from '../common/notice';
import { gateNote } from '../task/gate-words';
import { useTask } from '../task/use-task';

/** What the author, or the program, has to say to whoever decides. */
export function GateNotes(): ReactNode {
  const { task } = useTask();
  const { approval } = task;
  // An escalation's note only lists the findings, which stand at their sentences.
  if (approval?.kind !== 'publish') return null;
  return (
    <>
      {approval.note && <Notice tone="warn">{gateNote(task)}</Notice>}
      <AuthorNote />
    </>
  );
}

export function AuthorNote(): ReactNode {
  const { approval, signoff } = useTask().task;
  const { submission } = signoff;
  const author = useActorName()(submission?.by ?? '');
  if (approval?.kind !== 'publish' || !submission?.comment) return null;
  return (
    <Notice tone="accent" title={t(`A note from ${author}`, `${author}的说明`)}>
      {submission.comment}
    </Notice>
  );
}
