import type { Rule } from '#sdk';
import { listed } from '../common/format';
import { t } from '../common/language';

export function describeRule(rule: Rule, nameOf: (actor: string) => string): string {
  const { approvers, needed, authorMay, submit } = rule;
  const names = approvers && listed(approvers.map(nameOf));
  const count = t(needed === 1 ? 'One approval' : `${needed} approvals`, `${needed} 人批准`);
  const sentences = [
    submit && t('The author submits the draft first.', '作者须先提交稿件。'),
    names
      ? t(`${count} from among ${names}.`, `需${names}中的 ${count}。`)
      : t(`${count} from anyone with the approver role.`, `需任意审批人中的 ${count}。`),
    authorMay
      ? t('An author may approve their own.', '作者可以批准自己的稿件。')
      : t('An author cannot approve their own.', '作者不能批准自己的稿件。'),
  ];
  return sentences.filter(Boolean).join(t(' ', ''));
}
