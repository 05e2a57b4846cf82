import { Checkbox, Group, NativeSelect, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Channel } from '#sdk';
import { t } from '../common/language';
import { Panel } from '../common/page';
import { channelName } from '../common/terms';
import { LimitedText } from './limited-text';
import type { Choice, PlanForm } from './plan-form';
import classes from './publishing.module.css';
import { formatName } from './terms';

export function ChannelFields({ form }: { form: PlanForm }): ReactNode {
  const { plan, fields, channels, change } = form;
  const names = [...new Set([...plan.allowed, ...fields.channels.map(({ channel }) => channel)])];
  const put = (name: string, next: Choice | null): void =>
    change((now) => ({
      channels: names.flatMap(
        (one) => (one === name ? next : now.channels.find(({ channel }) => channel === one)) ?? [],
      ),
    }));
  return (
    <Panel title={t('Channels', '发布渠道')}>
      <ul className={classes.rows}>
        {names.map((name) => {
          const choice = fields.channels.find(({ channel }) => channel === name);
          const channel = channels.find((one) => one.name === name && plan.allowed.includes(name));
          return (
            <li key={name} aria-label={channelName(name)}>
              <Checkbox
                label={channelName(name)}
                description={channel?.destination}
                error={
                  !channel &&
                  t('It is not set up, or not in the scenario.', '该渠道未配置，或不在此场景中。')
                }
                checked={choice !== undefined}
                onChange={(event) =>
                  put(name, event.currentTarget.checked ? { channel: name } : null)
                }
              />
              {choice && channel && (
                <Options
                  channel={channel}
                  choice={choice}
                  hasEarlier={plan.earlier.includes(name)}
                  onChange={(changes) => put(name, { ...choice, ...changes })}
                />
              )}
            </li>
          );
        })}
      </ul>
      {fields.channels.length === 0 && (
        <Text c="var(--bad)" mt="xs" role="alert">
          {t('Choose at least one.', '请至少选择一个。')}
        </Text>
      )}
    </Panel>
  );
}

interface OptionsProps {
  readonly channel: Channel;
  readonly choice: Choice;
  readonly hasEarlier: boolean;
  readonly onChange: (changes: Partial<Choice>) => void;
}

function Options({ channel, choice, hasEarlier, onChange }: OptionsProps): ReactNode {
  const { formats, drafts, updates } = channel;
  return (
    <Stack gap="xs" mt={6} pl={32}>
      <Group gap="xs" align="flex-start">
        <NativeSelect
          size="xs"
          label={t('Format', '格式')}
          data={formats.map((value) => ({ value, label: formatName(value) }))}
          value={choice.format ?? formats[0]}
          onChange={(event) => onChange({ format: event.currentTarget.value as Choice['format'] })}
        />
        {drafts && (
          <NativeSelect
            size="xs"
            label={t('Send as', '方式')}
            data={[
              { value: 'draft', label: t('Draft', '存为草稿') },
              { value: 'public', label: t('Public post', '直接发布') },
            ]}
            value={(choice.draft ?? drafts === 'by_default') ? 'draft' : 'public'}
            onChange={(event) => onChange({ draft: event.currentTarget.value === 'draft' })}
          />
        )}
        <LimitedText
          size="xs"
          flex="1 1 180px"
          field="title"
          label={t('Its own title', '专用标题')}
          placeholder={t('Optional', '可选')}
          // While it has none, the limit is shown at the title that it gets.
          channels={choice.title ? [channel] : []}
          value={choice.title ?? ''}
          onChange={(own) => onChange({ title: own || undefined })}
        />
      </Group>
      {hasEarlier && updates && (
        <Checkbox
          size="xs"
          label={t('Make a new post, and leave the earlier one as it is', '另发一篇，原文保持不变')}
          description={
            updates === 'drafts' &&
            t(
              'Only a draft can be updated here. A public post always stays, until you delete it.',
              '该渠道只能更新草稿。已公开的原文总会保留，须自行删除。',
            )
          }
          checked={choice.asNew ?? false}
          onChange={(event) => onChange({ asNew: event.currentTarget.checked || undefined })}
        />
      )}
    </Stack>
  );
}
