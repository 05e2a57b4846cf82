import { Button, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Check, Copy, Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { client } from '../common/client';
import { t } from '../common/language';
import { Refused } from '../common/notice';
import { keys } from '../common/queries';
import { useTask } from '../task/use-task';
import { pictureUrl, type Rendition } from './queries';

type Flavours = Readonly<Record<string, string>>;

/** By the copy event, which also works without HTTPS, and hands the markup over unchanged. */
function copy(flavours: Flavours): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.preventDefault();
    for (const [type, text] of Object.entries(flavours)) event.clipboardData?.setData(type, text);
  };
  document.addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isCopied;
}

/** Another site cannot fetch a picture from this one, so each goes inside the HTML. */
async function withPictures(taskId: string, { content, images }: Rendition): Promise<string> {
  let html = content;
  for (const name of new Set(images)) {
    const blob = await (await client.publishing.getImage(taskId, name)).blob();
    const url = await new Promise<string>((resolve, reject) => {
      const reader = new FileReader();
      reader.addEventListener('load', () => resolve(reader.result as string));
      reader.addEventListener('error', () => reject(reader.error));
      reader.readAsDataURL(blob);
    });
    html = html.replaceAll(`src="images/${name}"`, `src="${url}"`);
  }
  return html;
}

/** Each part of a post, for a person to paste into another editor. */
export function CopyPost({ rendition }: { rendition: Rendition }): ReactNode {
  const { id, article } = useTask().task;
  const { format, content, title, summary, cover, images } = rendition;
  const isRich = format === 'html';
  // Beforehand, since a browser lets a page copy only during the click.
  const html = useQuery({
    queryKey: keys.fixed('rich text', id, content),
    queryFn: () => withPictures(id, rendition),
    enabled: isRich,
  });
  const [last, setLast] = useState<{ label: string; isCopied: boolean } | null>(null);
  const button = (label: string, flavours: Flavours | null): ReactNode => (
    <Button
      size="xs"
      variant="default"
      leftSection={
        last?.label === label && last.isCopied ? <Check size={14} /> : <Copy size={14} />
      }
      disabled={!flavours}
      onClick={() => flavours && setLast({ label, isCopied: copy(flavours) })}
    >
      {label}
    </Button>
  );
  const download = (name: string, label: string): ReactNode => (
    <Button
      key={label}
      size="xs"
      variant="default"
      leftSection={<Download size={14} />}
      component="a"
      href={pictureUrl(id, name)}
      download={name}
    >
      {label}
    </Button>
  );
  const refused = t(
    'The browser would not copy. Select the text in the preview instead.',
    '浏览器不允许复制，请在预览中选中文字后复制。',
  );
  return (
    <>
      <Group gap={6} my="xs">
        {isRich
          ? button(
              t('Copy as rich text', '复制富文本'),
              html.data ? { 'text/html': html.data, 'text/plain': article?.markdown ?? '' } : null,
            )
          : button(t('Copy as Markdown', '复制 Markdown'), { 'text/plain': content })}
        {title && button(t('Copy the title', '复制标题'), { 'text/plain': title })}
        {summary && button(t('Copy the summary', '复制摘要'), { 'text/plain': summary })}
        {cover && download(cover, t('Cover', '封面'))}
        {images.map((name, at) => download(name, t(`Picture ${at + 1}`, `图片 ${at + 1}`)))}
        <span role="status">{last && (last.isCopied ? t('Copied', '已复制') : refused)}</span>
      </Group>
      <Refused error={html.error} />
    </>
  );
}
