import { Group, Stack, Switch, Tabs, Text } from '@mantine/core';
import { Fragment, useState, type ReactNode } from 'react';
import { counted } from '../common/format';
import { t } from '../common/language';
import { Notice } from '../common/notice';
import { Loaded } from '../common/states';
import { channelName } from '../common/terms';
import { useUrlParam } from '../common/url';
import { useTask } from '../task/use-task';
import classes from './publishing.module.css';
import { pictureUrl, previewUrl, usePublication, type Rendition } from './queries';
import { formatName } from './terms';

/** What each channel gets, from the bytes that an approval covers. */
export default function Preview(): ReactNode {
  const [chosen, choose] = useUrlParam('channel');
  return (
    <Loaded query={usePublication()}>
      {({ state, channels }) => {
        const shown = channels.find(({ channel }) => channel === chosen) ?? channels[0];
        if (!shown) {
          return (
            <Text c="dimmed">
              {t(
                'There is a preview once the draft is ready for approval.',
                '稿件进入审批环节后即可预览。',
              )}
            </Text>
          );
        }
        return (
          <Stack gap="xs">
            {state === 'outdated' && (
              <Notice tone="warn">
                {t(
                  'This is from an earlier version, and will not be sent.',
                  '这是较早版本的预览，不会被发送。',
                )}
              </Notice>
            )}
            <Tabs value={shown.channel} onChange={choose}>
              <Tabs.List aria-label={t('Channel to preview', '要预览的渠道')}>
                {channels.map(({ channel }) => (
                  <Tabs.Tab key={channel} value={channel}>
                    {channelName(channel)}
                  </Tabs.Tab>
                ))}
              </Tabs.List>
              <Tabs.Panel value={shown.channel} pt="sm">
                <Post rendition={shown} />
              </Tabs.Panel>
            </Tabs>
          </Stack>
        );
      }}
    </Loaded>
  );
}

function Post({ rendition }: { rendition: Rendition }): ReactNode {
  const { id } = useTask().task;
  const { channel, format, title, summary, cover, content } = rendition;
  const [isRaw, setRaw] = useState(false);
  const bytes = counted(new TextEncoder().encode(content).length, 'byte', '字节');
  return (
    <Stack gap="sm">
      <Group align="flex-start" gap="sm">
        {cover && (
          <img className={classes.thumb} src={pictureUrl(id, cover)} alt={t('Cover', '封面')} />
        )}
        <Stack gap={2} flex="1 1 180px" miw={0}>
          <Text fw={600} size="md">
            {title}
          </Text>
          <Text c="dimmed">{summary}</Text>
        </Stack>
      </Group>
      <Group justify="space-between" gap="xs">
        <Text size="xs" c="dimmed">
          {formatName(format)} · {bytes}
        </Text>
        <Switch
          size="xs"
          label={t('Raw bytes', '原始内容')}
          checked={isRaw}
          onChange={(event) => setRaw(event.currentTarget.checked)}
        />
      </Group>
      {isRaw ? (
        <pre className={classes.bytes}>{content}</pre>
      ) : format === 'html' ? (
        <Frame key={channel + content} channel={channel} />
      ) : (
        <Markdown rendition={rendition} />
      )}
    </Stack>
  );
}

/** It may never have `allow-scripts`: with its own origin, a script could lift the sandbox. */
function Frame({ channel }: { channel: string }): ReactNode {
  const { id } = useTask().task;
  return (
    <iframe
      className={classes.frame}
      title={t(`Preview: ${channelName(channel)}`, `预览：${channelName(channel)}`)}
      sandbox="allow-same-origin allow-popups allow-popups-to-escape-sandbox"
      src={previewUrl(id, channel)}
      onLoad={({ currentTarget }) => {
        // The frame may show no other site, so a reference opens in a tab of its own.
        const links = currentTarget.contentDocument?.querySelectorAll('a:not([href^="#"])') ?? [];
        for (const link of links) link.setAttribute('target', '_blank');
      }}
    />
  );
}

/** The source, since the receiver renders it, with each picture under the line that names it. */
function Markdown({ rendition: { content, images } }: { rendition: Rendition }): ReactNode {
  const { id } = useTask().task;
  return (
    <pre className={classes.bytes}>
      {content.split('\n').map((line, at) => {
        const name = images.find((one) => line.endsWith(`](images/${one})`));
        return (
          <Fragment key={at}>
            {`${line}\n`}
            {name && <img src={pictureUrl(id, name)} alt="" />}
          </Fragment>
        );
      })}
    </pre>
  );
}
