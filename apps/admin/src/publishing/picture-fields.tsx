import { Button, FileButton, Group, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { patched } from '../catalog/editor/draft';
import { client } from '../common/client';
import { listed } from '../common/format';
import { t } from '../common/language';
import { Refused } from '../common/notice';
import { Panel } from '../common/page';
import { channelName } from '../common/terms';
import { useTask, useTaskAction } from '../task/use-task';
import { fitPicture } from './fit-picture';
import { chosenOf, fits, roomIn, type Figure, type PlanForm, type Room } from './plan-form';
import classes from './publishing.module.css';
import { pictureUrl } from './queries';

const MAX_IMAGES = 20;

interface Upload {
  readonly read: () => Promise<Blob>;
  readonly room: Room;
  /** Puts it in the plan, under the name that it was given. */
  readonly place: (name: string) => void;
}

export function PictureFields({ form }: { form: PlanForm }): ReactNode {
  const { plan, fields, change } = form;
  const { id, outline } = useTask().task;
  const chosen = chosenOf(form);
  const [coverRoom, room] = [roomIn(chosen, 'cover'), roomIn(chosen, 'inline')];
  const upload = useTaskAction(
    async (one: Upload) => {
      const picture = await fitPicture(await one.read(), one.room);
      one.place((await client.publishing.uploadImage(id, picture)).name);
    },
    { quiet: true },
  );

  const chooser = (label: string, to: Omit<Upload, 'read'>, disabled = false): ReactNode => (
    <FileButton
      accept="image/*"
      // Or choosing the same file again would do nothing.
      inputProps={{ 'aria-label': label, onClick: (event) => (event.currentTarget.value = '') }}
      onChange={(file) => file && upload.mutate({ ...to, read: async () => file })}
    >
      {(props) => (
        <Button
          {...props}
          size="xs"
          variant="default"
          leftSection={<ImagePlus size={14} />}
          disabled={disabled}
          loading={upload.isPending}
        >
          {label}
        </Button>
      )}
    </FileButton>
  );
  /** For a picture that was uploaded before a stricter channel was chosen. */
  const refit = (name: string, to: Omit<Upload, 'read'>): ReactNode => {
    const kept = plan.uploaded.find((one) => one.name === name);
    if (!kept || fits(kept.mediaType, kept.bytes, to.room)) return null;
    const read = async (): Promise<Blob> => (await client.publishing.getImage(id, name)).blob();
    return (
      <Group gap="xs">
        <Text size="xs" c="var(--bad)">
          {t('A channel does not take its size or kind.', '有渠道不接受这张图片的大小或格式。')}
        </Text>
        <Button
          size="compact-xs"
          variant="default"
          loading={upload.isPending}
          onClick={() => upload.mutate({ ...to, read })}
        >
          {t('Make it fit', '自动转换')}
        </Button>
      </Group>
    );
  };
  const remove = (label: string, onClick: () => void): ReactNode => (
    <Button size="xs" variant="default" aria-label={label} onClick={onClick}>
      {t('Remove', '移除')}
    </Button>
  );

  const asCover = { room: coverRoom, place: (cover: string) => change(() => ({ cover })) };
  const needing = listed(
    chosen.filter(({ limits }) => limits.needsCover).map(({ name }) => channelName(name)),
  );
  const sectionId = outline?.sections[0]?.id;
  const append = (name: string): void =>
    change(({ images }) => ({
      images: [...images, { name, sectionId: sectionId ?? '', position: 'end', caption: '' }],
    }));
  return (
    <Panel title={t('Pictures', '图片')}>
      <ul className={classes.rows}>
        <li className={classes.picture}>
          {fields.cover && (
            <img
              className={classes.thumb}
              src={pictureUrl(id, fields.cover)}
              alt={t('Cover', '封面')}
            />
          )}
          <Stack gap={6}>
            <Group gap="xs">
              {chooser(
                fields.cover ? t('Replace the cover', '更换封面') : t('Upload a cover', '上传封面'),
                asCover,
              )}
              {fields.cover &&
                remove(t('Remove the cover', '移除封面'), () => change(() => ({ cover: null })))}
            </Group>
            {fields.cover
              ? refit(fields.cover, asCover)
              : needing && (
                  <Text size="xs" c="var(--bad)">
                    {t(`A cover is needed for ${needing}.`, `${needing}需要封面。`)}
                  </Text>
                )}
          </Stack>
        </li>
        {fields.images.map((figure, at) => {
          const label = t(`Picture ${at + 1}`, `图片 ${at + 1}`);
          const rename = (name: string): void =>
            change(({ images }) => ({
              images: images.map((one) => (one.name === figure.name ? { ...one, name } : one)),
            }));
          return (
            <li key={at} className={classes.picture} aria-label={label}>
              <img className={classes.thumb} src={pictureUrl(id, figure.name)} alt={label} />
              <Stack gap={6}>
                <Placing
                  figure={figure}
                  onChange={(changes) =>
                    change(({ images }) => ({ images: patched(images, at, changes) }))
                  }
                >
                  {remove(t(`Remove picture ${at + 1}`, `移除图片 ${at + 1}`), () =>
                    change(({ images }) => ({ images: images.toSpliced(at, 1) })),
                  )}
                </Placing>
                {refit(figure.name, { room, place: rename })}
              </Stack>
            </li>
          );
        })}
        <li>
          {chooser(
            t('Add a picture to the text', '添加正文图片'),
            { room, place: append },
            !sectionId || fields.images.length >= MAX_IMAGES,
          )}
          <Text size="xs" c="dimmed" mt={6}>
            {t(
              `Up to ${MAX_IMAGES}, once there is an outline. A JPEG loses the location that a camera wrote in it, and a picture that is too large is made smaller.`,
              `有大纲后即可添加，最多 ${MAX_IMAGES} 张。JPEG 中相机记录的位置信息会被去除，过大的图片会自动缩小。`,
            )}
          </Text>
        </li>
      </ul>
      <Refused error={upload.error} />
    </Panel>
  );
}

interface PlacingProps {
  readonly figure: Figure;
  readonly onChange: (changes: Partial<Figure>) => void;
  readonly children: ReactNode;
}

function Placing({ figure, onChange, children }: PlacingProps): ReactNode {
  const sections = (useTask().task.outline?.sections ?? []).map(({ id, heading }, at) => ({
    value: id,
    label: heading || t(`Section ${at + 1}`, `第 ${at + 1} 节`),
  }));
  const isGone = sections.every(({ value }) => value !== figure.sectionId);
  return (
    <>
      <TextInput
        size="xs"
        label={t('Caption', '图注')}
        maxLength={300}
        value={figure.caption}
        onChange={(event) => onChange({ caption: event.currentTarget.value })}
      />
      <Group gap="xs" align="flex-end">
        <NativeSelect
          size="xs"
          flex="1 1 120px"
          label={t('Section', '章节')}
          data={
            isGone
              ? [
                  { value: figure.sectionId, label: t('Gone: choose another', '已删除，请重选') },
                  ...sections,
                ]
              : sections
          }
          error={isGone}
          value={figure.sectionId}
          onChange={(event) => onChange({ sectionId: event.currentTarget.value })}
        />
        <NativeSelect
          size="xs"
          label={t('Place', '位置')}
          data={[
            { value: 'start', label: t('Start', '开头') },
            { value: 'end', label: t('End', '末尾') },
          ]}
          value={figure.position}
          onChange={(event) =>
            onChange({ position: event.currentTarget.value as Figure['position'] })
          }
        />
        {children}
      </Group>
    </>
  );
}
