import { t } from '../common/language';
import { channelName, termsFor } from '../common/terms';
import type { Rendition } from './queries';

export const formatName = termsFor({ markdown: 'Markdown', html: 'HTML', json: 'JSON' });

/** What a delivery will do at its channel. */
export function effectOf({ channel, draft, replaces }: Rendition): string {
  if (channel === 'manual') return t('A person pastes it', '由人工粘贴发布');
  const effect = draft ? t('As a draft', '存为草稿') : t('To be published', '直接发布');
  if (!replaces) return effect;
  return effect + t(`, in place of ${replaces.location}`, `，替换 ${replaces.location}`);
}

export const givingUp = (channel: string): Record<'title' | 'verb' | 'lead', string> => ({
  title: t(`Give up this channel: ${channelName(channel)}?`, `放弃“${channelName(channel)}”渠道？`),
  verb: t('Give up', '放弃'),
  lead: t(
    'Nothing more is sent there, and what may have arrived stays. If no other channel gets the text, the task ends as rejected.',
    '不再向该渠道发送，可能已送达的内容不会撤回。如其他渠道也未收到本文，任务将以“已驳回”结束。',
  ),
});
