import { Button, Group, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { counted } from '../common/format';
import { t } from '../common/language';
import { TaskStatus } from '../common/status';
import { ActionBar } from '../task/action-bar';
import { gateBlocker } from '../task/gate-words';
import { hasEnded, pathFor, useTask } from '../task/use-task';
import { RejectDialog } from '../task/verdict-dialog';
import { AcceptDialog, acceptance } from './accept-dialog';
import { ChangesDialog } from './changes-dialog';
import { isBlocking } from './places';
import { barName } from './terms';
import { useReview, useTypings, useUnsent } from './use-review';

interface Props {
  /** Set while the text on screen has changed and the person has not looked at how. */
  readonly unseen: { readonly isLive: boolean; readonly show: () => void } | null;
}

export function Decision({ unseen }: Props): ReactNode {
  const [dialog, setDialog] = useState<'accept' | 'changes' | 'reject' | null>(null);
  const close = (): void => setDialog(null);
  // Apart from the bar, so that a dialog stays to say so when someone else decides first.
  return (
    <>
      <Bar unseen={unseen} open={setDialog} />
      {dialog === 'accept' && <AcceptDialog onClose={close} />}
      {dialog === 'changes' && <ChangesDialog onClose={close} />}
      {dialog === 'reject' && <RejectDialog onClose={close} />}
    </>
  );
}

function Bar({
  unseen,
  open,
}: Props & { open: (dialog: 'accept' | 'changes' | 'reject') => void }): ReactNode {
  const openTask = useTask();
  const { task, standing, isAuthor } = openTask;
  const [{ article }, [unsent], [typings]] = [useReview(), useUnsent(), useTypings()];
  const say = (words: ReactNode, color = 'dimmed'): ReactNode => (
    <Text component="div" role="status" c={color} flex="1 1 220px">
      {words}
    </Text>
  );
  if (unseen) {
    return (
      <ActionBar>
        {say(
          unseen.isLive
            ? t('The text changed while you were reading.', '你阅读期间，正文发生了改动。')
            : t('The text has changed since you last looked.', '自你上次查看后，正文有改动。'),
          'var(--warn)',
        )}
        <Group>
          <Button onClick={unseen.show}>{t('Show what changed', '查看改动')}</Button>
        </Group>
      </ActionBar>
    );
  }
  if (hasEnded(task)) return null;
  const path = pathFor(task.id, task.approval?.kind);
  if (!path.endsWith('/review')) {
    return (
      <ActionBar>
        {say(<TaskStatus task={task} />)}
        <Group>
          <Button variant="default" component={Link} href={path}>
            {path.endsWith('/publishing')
              ? t('See the deliveries', '查看发布情况')
              : t('See the progress', '查看进度')}
          </Button>
        </Group>
      </ActionBar>
    );
  }

  const { barToApprove, barToRefuse } = standing;
  const { votes, rule, openComments } = task.signoff;
  const { kind, verb } = acceptance(openTask);
  const mayAccept =
    barToApprove === null ||
    (isAuthor && ['not_submitted', 'open_comments'].includes(barToApprove));
  const serious = counted(
    article.findings.filter(isBlocking).length,
    'serious finding',
    '个严重问题',
  );
  const comments = counted(openComments, 'comment', '条批注');
  // The plan's problems are listed above the text.
  const blocker = article.findings.some(isBlocking)
    ? gateBlocker(task)
    : t('The plan has problems to mend first.', '请先解决发布计划中的问题。');
  const obstacle =
    (openComments > 0 &&
      kind !== 'escalation' &&
      t(`${comments} to resolve first.`, `还有 ${comments}需要处理。`)) ||
    (kind === 'approve' && task.approval?.blocker && blocker) ||
    (Object.values(typings).some((one) => one && one.text !== one.base) &&
      t('Save or discard your edit first.', '请先保存或放弃你的修改。')) ||
    (unsent.length > 0 &&
      kind !== 'escalation' &&
      t('You have comments that are not sent yet.', '你还有尚未发送的批注。'));
  const invitation = {
    escalation: t(`The agents could not mend ${serious}.`, `智能体未能修复 ${serious}。`),
    submit: t(
      'Read it through. Approvers see it once you submit.',
      '请通读全文。提交后审批人才能看到。',
    ),
    approve: t('Approving covers exactly this text.', '批准的正是眼前这份文本。'),
  }[kind];
  const tally =
    rule.needed > 1 && kind === 'approve'
      ? t(
          ` ${votes.length} of ${rule.needed} approvals.`,
          `已批准 ${votes.length} / ${rule.needed}。`,
        )
      : '';
  return (
    <ActionBar>
      {say((mayAccept ? obstacle || invitation : barName(barToApprove)) + tally)}
      <Group gap="xs">
        {barToRefuse === null && (
          <>
            <Button variant="default" onClick={() => open('reject')}>
              {t('Reject', '驳回')}
            </Button>
            <Button
              variant={unsent.length > 0 ? 'filled' : 'default'}
              onClick={() => open('changes')}
            >
              {t('Request changes', '退回修改')}
              {unsent.length > 0 && ` (${unsent.length})`}
            </Button>
          </>
        )}
        {mayAccept && (
          <Button disabled={obstacle !== false} onClick={() => open('accept')}>
            {verb}
          </Button>
        )}
      </Group>
    </ActionBar>
  );
}
