import type { VerificationRecord } from '#sdk';
import { formatNumber } from '../common/format';
import { t } from '../common/language';

export interface Verdict {
  readonly tone: 'good' | 'warn' | 'bad';
  readonly title: string;
  readonly detail: string;
}

/** Only a success that this server can vouch for is good. A fault is shown whoever recorded it. */
export function verdictOf({ result, error, authentic }: VerificationRecord): Verdict {
  if (result?.fault) {
    const { id, message } = result.fault;
    return {
      tone: 'bad',
      title: t(`Failed at event ${id}`, `第 ${id} 个事件校验失败`),
      detail: message,
    };
  }
  if (error !== null)
    return { tone: 'bad', title: t('Could not be carried out', '无法完成校验'), detail: error };
  if (!result) {
    const detail = t(
      'It is still running, or its process was stopped.',
      '仍在进行，或其进程已被终止。',
    );
    return { tone: 'warn', title: t('Not finished', '尚未完成'), detail };
  }
  if (!authentic) {
    const detail = t(
      "The record says that it passed, but was made without this server's key or changed since. Verify again.",
      '记录显示校验通过，但它不是用本服务器的密钥生成的，或已被改动。请重新校验。',
    );
    return { tone: 'warn', title: t('Unconfirmed', '无法确认'), detail };
  }
  const [events, signed] = [result.events, result.signedEvents].map(formatNumber);
  return {
    tone: 'good',
    title: t('The log was intact', '日志完好'),
    detail: t(
      `${events} events, ${signed} under signed checkpoints.`,
      `共 ${events} 个事件，其中 ${signed} 个已有签名检查点。`,
    ),
  };
}
