import { Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { client } from '../common/client';
import { t } from '../common/language';
import { Loaded } from '../common/states';
import { Destinations } from '../publishing/proposal';
import { usePublication } from '../publishing/queries';
import { useTask, type OpenTask } from '../task/use-task';
import { VerdictDialog } from '../task/verdict-dialog';

interface Acceptance {
  readonly kind: 'escalation' | 'submit' | 'approve';
  readonly verb: string;
  readonly title: string;
  readonly consequence: string;
}

/** What saying yes means at the open gate. */
export function acceptance({ task: { approval, signoff } }: OpenTask): Acceptance {
  if (approval?.kind === 'review_escalation') {
    return {
      kind: 'escalation',
      verb: t('Go on', '继续'),
      title: t('Go on with this draft?', '继续使用这份稿件？'),
      consequence: t(
        'Each serious finding must still be fixed or waived before it can be published.',
        '发布之前，每个严重问题仍须修改或豁免。',
      ),
    };
  }
  if (signoff.waitsFor === 'author' && signoff.rule.submit) {
    return {
      kind: 'submit',
      verb: t('Submit', '提交审批'),
      title: t('Submit for approval?', '提交审批？'),
      consequence: t(
        'This says that you have read the draft. If its text changes, it comes back to you.',
        '提交即表示你已阅读稿件。正文如有改动，会再次退回给你。',
      ),
    };
  }
  const isLast = signoff.votes.length + 1 >= signoff.rule.needed;
  return {
    kind: 'approve',
    verb: t('Approve', '批准'),
    title: isLast ? t('Approve and publish?', '批准并发布？') : t('Approve?', '批准？'),
    consequence: isLast
      ? t(
          'Exactly this text goes out as below, in your name. Once it is out, that cannot be undone.',
          '这份文本将以你的名义按以下安排发布，发出后无法撤销。',
        )
      : t(
          'Exactly this text is published once enough people have approved it.',
          '批准人数足够后，这份文本即会发布。',
        ),
  };
}

interface Props {
  readonly onClose: () => void;
  /** The consequence, where what is accepted is no text. */
  readonly children?: ReactNode;
}

export function AcceptDialog({ onClose, children }: Props): ReactNode {
  const open = useTask();
  const { id } = open.task;
  // A vote that arrives meanwhile changes the words, but a closed gate does not.
  const [first] = useState(() => ({ ...acceptance(open), approvalId: open.task.approval?.id }));
  const publication = usePublication();
  const present = acceptance(open);
  const isSame = open.task.approval?.id === first.approvalId && present.kind === first.kind;
  const { kind, verb, title, consequence } = isSame ? present : first;
  const showsPlan = isSame && kind !== 'escalation';
  return (
    <VerdictDialog
      title={title}
      verb={verb}
      topic={kind}
      disabled={showsPlan && !publication.data}
      send={(approvalId, comment) =>
        kind === 'submit'
          ? client.signoff.submit(id, { approvalId, comment })
          : client.approve(id, { approvalId, action: 'approve', comment })
      }
      onClose={onClose}
    >
      <Text>{children ?? consequence}</Text>
      {showsPlan && (
        <Loaded query={publication} rows={2}>
          {(one) => <Destinations publication={one} />}
        </Loaded>
      )}
    </VerdictDialog>
  );
}
