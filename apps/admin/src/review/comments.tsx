import { Group } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Section } from '../article/article';
import { Actor, useActorName } from '../common/actor';
import { client } from '../common/client';
import { Dialog } from '../common/dialog';
import { useKept } from '../common/kept';
import { t } from '../common/language';
import { NoteInput } from '../common/note-input';
import { smallButton } from '../common/small-button';
import { useTask, useTaskAction } from '../task/use-task';
import { indexOfAnchor, keyOf, type Anchor, type Comment } from './places';
import classes from './review.module.css';
import { RewriteDialog } from './rewrite-dialog';
import { useStartEditing } from './section-editor';
import { useReview, useUnsent, type Unsent } from './use-review';

export function CommentNote({
  comment,
  section,
}: {
  comment: Comment;
  section?: Section;
}): ReactNode {
  const { task, isAuthor, mayEdit } = useTask();
  const [nameOf, startEditing] = [useActorName(), useStartEditing()];
  const [dialog, setDialog] = useState<'rewrite' | 'resolve' | null>(null);
  const close = (): void => setDialog(null);
  const { id: commentId, by, text, quote, resolution } = comment;
  const hasChanged = quote !== null && (!section || indexOfAnchor(comment, section) === null);
  return (
    <div
      className={classes.comment}
      data-resolved={resolution !== null}
      role="group"
      aria-label={t('Comment', '批注')}
    >
      <div className={classes.commentHead}>
        <Actor actor={by} />
        {hasChanged && (
          <span>{t('on a sentence that has since changed', '所批注的句子已修改')}</span>
        )}
      </div>
      {quote !== null && <div className={classes.quoted}>{quote}</div>}
      <div>{text}</div>
      {resolution && (
        <div className={classes.resolution}>
          {t(`Resolved by ${nameOf(resolution.by)}`, `${nameOf(resolution.by)}已处理`)}
          {resolution.reply !== null && t(': ', '：') + resolution.reply}
        </div>
      )}
      {!resolution && isAuthor && mayEdit && (
        <Group gap={6}>
          {section && smallButton(t('Fix by hand', '手动修改'), () => startEditing(section))}
          {section && smallButton(t('Rewrite', '改写'), () => setDialog('rewrite'))}
          {smallButton(t('Resolve', '标记为已处理'), () => setDialog('resolve'))}
        </Group>
      )}
      {dialog === 'resolve' && <ResolveDialog comment={comment} onClose={close} />}
      {dialog === 'rewrite' && section && (
        <RewriteDialog
          section={section}
          suggestion={quote === null ? text : `“${quote}” ${text}`}
          after={() =>
            client.signoff.resolveComment(task.id, {
              commentId,
              reply: t('By a rewrite.', '已交由智能体改写。'),
            })
          }
          onClose={close}
        />
      )}
    </div>
  );
}

function ResolveDialog({ comment, onClose }: { comment: Comment; onClose: () => void }): ReactNode {
  const { id } = useTask().task;
  const [reply, setReply] = useKept(`${id}.reply.${comment.id}`, '');
  const resolve = useTaskAction(
    () =>
      client.signoff.resolveComment(id, {
        commentId: comment.id,
        reply: reply.trim() || undefined,
      }),
    { quiet: true, done: onClose },
  );
  return (
    <Dialog
      title={t('Resolve this comment', '处理这条批注')}
      verb={t('Resolve', '标记为已处理')}
      action={resolve}
      onSubmit={() => resolve.mutate()}
      onClose={onClose}
    >
      <div className={classes.quoted}>{comment.text}</div>
      <NoteInput label={t('Reply (optional)', '回复（可选）')} value={reply} onChange={setReply} />
    </Dialog>
  );
}

export function UnsentNote({ comment }: { comment: Unsent }): ReactNode {
  const [unsent, setUnsent] = useUnsent();
  return (
    <div
      className={classes.comment}
      data-unsent
      role="group"
      aria-label={t('Unsent comment', '未发送的批注')}
    >
      <div className={classes.commentHead}>
        <span>{t('Your comment, not sent yet', '你的批注，尚未发送')}</span>
        {smallButton(t('Remove', '删除'), () =>
          setUnsent(unsent.filter(({ id }) => id !== comment.id)),
        )}
      </div>
      <div className={classes.quoted}>{comment.quote}</div>
      <div>{comment.text}</div>
    </div>
  );
}

/** Those on the whole article, or on a section that is gone. */
export function LooseComments(): ReactNode {
  const [{ task }, { article }, [unsent]] = [useTask(), useReview(), useUnsent()];
  const isLoose = ({ key }: Anchor): boolean =>
    !article.sections.some((section) => keyOf(section) === key);
  return [
    ...task.comments.filter(isLoose).map((one) => <CommentNote key={one.id} comment={one} />),
    ...unsent.filter(isLoose).map((one) => <UnsentNote key={one.id} comment={one} />),
  ];
}
