import type { Task } from '#sdk';
import { counted, formatNumber } from '../common/format';
import { t } from '../common/language';
import { channelName } from '../common/terms';
import { isBlocking } from '../review/places';
import { findingDetail } from '../review/terms';

type Gated = Pick<Task, 'approval' | 'article' | 'usage' | 'tokenBudget'>;

/** The server's note is English. That of a kind which is not known here is shown as it is. */
export function gateNote(task: Gated): string | null {
  const { approval, usage, tokenBudget } = task;
  if (!approval?.note) return null;
  switch (approval.kind) {
    case 'budget': {
      const [used, cap] = [formatNumber(usage.totalTokens), formatNumber(tokenBudget ?? 0)];
      return t(
        approval.note,
        `已用 ${used} / ${cap} Token，余量可能不够下一次调用。请追加预算，或驳回以结束任务。`,
      );
    }
    case 'review_escalation':
      return unmended(task);
    case 'publish':
      if (!task.article) return approval.note;
      return t(approval.note, '这次修改要求没有使正文发生任何变化。');
    case 'delivery_unknown': {
      const channel = channelName(approval.channel ?? '');
      return t(
        `Nothing shows whether the text reached ${channel}. Look there, then say what you found.`,
        `无法确定本文是否已送达“${channel}”。请到该渠道查看，再告知结果。`,
      );
    }
    case 'manual_delivery':
      return t(
        'Copy the approved text, paste it where it is to go, and record its URL.',
        '请复制获批的正文，粘贴到要发布的位置，再记录它的网址。',
      );
    default:
      return approval.note;
  }
}

/** Why the gate cannot be approved as it stands. */
export function gateBlocker({ approval, article }: Gated): string | null {
  if (!approval?.blocker) return null;
  const count = article?.findings.filter(isBlocking).length ?? 0;
  if (count === 0) return approval.blocker;
  const serious = counted(count, 'serious finding', '个严重问题');
  return t(`${serious} to fix or waive first.`, `还有 ${serious}需要修改或豁免。`);
}

function unmended({ article }: Gated): string {
  const lines = (article?.findings ?? []).filter(isBlocking).map((finding) => {
    const heading = article?.sections.find(({ id }) => id === finding.sectionId)?.heading;
    const { sentence } = finding;
    const place = [heading, sentence && t(`sentence ${sentence}`, `第 ${sentence} 句`)]
      .filter(Boolean)
      .join(t(', ', '，'));
    return `• ${place && place + t(': ', '：')}${findingDetail(finding)}`;
  });
  const serious = counted(lines.length, 'serious finding', '个严重问题');
  const lead = t(`The agents could not mend ${serious}.`, `智能体未能修复 ${serious}。`);
  return [lead, ...lines].join('\n');
}
