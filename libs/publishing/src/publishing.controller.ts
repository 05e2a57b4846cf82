import { Body, Controller, Inject, Param, Query, Res, StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Allow, AllowAnyRole, CalledBy, type Principal } from '#access';
import { CHANNELS, type Channel } from '#engine';
import { Refusal } from '#errors';
import { boundedText, DownloadRoute, ReadRoute } from '#rest';
import { Answers, CommandRoute, TaskStreams, type TaskView } from '#task-api';
import { foldTask, FORMATS, latest, picture, PICTURE_TYPES } from '#tasks';
import { PREVIEW_HEADERS, previewOf } from './preview.js';
import { SkipDelivery, Skipping } from './skip-delivery.js';
import { PublicationView, viewPublication } from './view.js';

const ChannelList = z.object({
  items: z.array(
    z
      .object({
        name: z.string(),
        destination: z.string().nullable(),
        formats: z.array(z.enum(FORMATS)).describe('The first is the default.'),
        drafts: z.enum(['on_request', 'by_default']).nullable(),
        updates: z.enum(['any', 'drafts']).nullable().describe('What a correction can replace.'),
        limits: z
          .object({
            title: z.int(),
            summary: z.int(),
            content: z.int(),
            needsCover: z.boolean(),
            imageTypes: z.array(z.string()).readonly(),
            inlineImageBytes: z.int(),
          })
          .partial(),
      })
      .meta({ id: 'Channel' }),
  ),
  nextCursor: z.string().nullable(),
});
type ChannelList = z.infer<typeof ChannelList>;

const OneChannel = z.strictObject({ channel: boundedText(100) });

@ApiTags('publishing')
@Controller('api/v1')
export class PublishingController {
  constructor(
    private readonly streams: TaskStreams,
    private readonly answers: Answers,
    @Inject(CHANNELS) private readonly channels: readonly Channel[],
  ) {}

  @AllowAnyRole()
  @ReadRoute('channels', 'The channels that are set up, and what each takes', ChannelList)
  listChannels(): ChannelList {
    const items = this.channels.map((channel) => {
      const { name, destination = null, drafts = null, updates = null, limits = {} } = channel;
      return { name, destination, formats: [...channel.formats], drafts, updates, limits };
    });
    return { items, nextCursor: null };
  }

  @AllowAnyRole()
  @ReadRoute('tasks/:id/publication', 'What each channel gets, and how far it is', PublicationView)
  async getPublication(@Param('id') id: string): Promise<PublicationView> {
    return viewPublication(foldTask(await this.streams.read(id)));
  }

  // Beside `images/`, so that the pictures are found with no change to the bytes.
  @AllowAnyRole()
  @DownloadRoute('tasks/:id/preview', "A channel's HTML, as a page for a frame", 'text/html')
  async getPreview(
    @Param('id') id: string,
    @Query({ schema: OneChannel }) { channel }: z.infer<typeof OneChannel>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const page = previewOf(foldTask(await this.streams.read(id)), channel);
    reply.headers(PREVIEW_HEADERS);
    return page;
  }

  @AllowAnyRole()
  @DownloadRoute('tasks/:id/images/:name', 'A picture that was uploaded', ...PICTURE_TYPES)
  async getImage(
    @Param('id') id: string,
    @Param('name') name: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const found = latest(foldTask(await this.streams.read(id)), picture(name))?.content;
    if (!found) throw new Refusal('not_found', 'The task has no such picture.');
    reply.headers({ 'content-type': found.mediaType, 'cache-control': 'no-store' });
    return new StreamableFile(Buffer.from(found.base64, 'base64'));
  }

  @Allow('author', 'approver')
  @CommandRoute('tasks/:id/skip-delivery', 'Give up a channel that has failed')
  skipDelivery(
    @Param('id') id: string,
    @Body({ schema: Skipping }) body: Skipping,
    @CalledBy() by: Principal,
  ): Promise<TaskView> {
    return this.answers.to(new SkipDelivery(id, body, by));
  }
}
