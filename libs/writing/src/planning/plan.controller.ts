import { Body, Controller, Inject, Param, Req } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiBody, ApiConsumes, ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Allow, AllowAnyRole, CalledBy } from '#access';
import { CHANNELS, Pipelines, type Outlet } from '#engine';
import { Refusal } from '#errors';
import type { Caller } from '#event-log';
import { ActionRoute, ReadRoute } from '#rest';
import { Answers, CommandRoute, TaskStreams, type TaskView } from '#task-api';
import { foldTask, latest } from '#tasks';
import { ArticleView } from '../article/view-schema.js';
import { EditArticle } from '../editing/edit-article.js';
import type { Scenario } from '../scenario.js';
import { slots } from '../slots.js';
import { FILE_TYPE, readUpload } from '../sources/upload.js';
import { allowedChannels, arrangementOf, PlanEdit } from './arrangement.js';
import { bytesIn, pictureFrom, picturesIn, refuseLargePicture } from './pictures.js';
import type { NamedPicture } from './pictures.js';

const Uploaded = z.object({ name: z.string(), mediaType: z.string(), bytes: z.int() });
type Uploaded = z.infer<typeof Uploaded>;

const PlanView = z
  .object({
    revision: z.int(),
    channels: z
      .array(
        z.object({
          channel: z.string(),
          format: z.enum(['markdown', 'html']).optional(),
          draft: z.boolean().optional(),
          title: z.string().optional(),
          asNew: z.boolean().optional(),
        }),
      )
      .nullable()
      .describe("Null for the scenario's."),
    title: z.string().nullable().describe("Null for the publisher's."),
    summary: z.string().nullable(),
    at: z.string().nullable(),
    cover: z.string().nullable(),
    images: z.array(
      z.object({
        name: z.string(),
        sectionId: z.string(),
        position: z.enum(['start', 'end']),
        caption: z.string(),
      }),
    ),
    allowed: z.array(z.string()).describe('The channels that it may name.'),
    uploaded: z.array(Uploaded),
  })
  .meta({ id: 'Plan' });

const listed = (one: NamedPicture): Uploaded => ({
  name: one.name,
  mediaType: one.mediaType,
  bytes: bytesIn(one),
});

@ApiTags('publishing')
@Controller('api/v1/tasks')
export class PlanController {
  constructor(
    private readonly answers: Answers,
    private readonly commands: CommandBus,
    private readonly streams: TaskStreams,
    private readonly pipelines: Pipelines,
    @Inject(CHANNELS) private readonly channels: readonly Outlet[],
  ) {}

  @AllowAnyRole()
  @ReadRoute(':id/plan', 'What people have asked of the publication', PlanView)
  async getPlan(@Param('id') id: string): Promise<z.infer<typeof PlanView>> {
    const task = foldTask(await this.streams.read(id));
    return {
      revision: latest(task, slots.arrangement)?.revision ?? 0,
      ...arrangementOf(task),
      allowed: (await this.outletsFor(task.target)).map(({ name }) => name),
      uploaded: picturesIn(task).map(listed),
    };
  }

  @Allow('author', 'approver')
  @CommandRoute(':id/edit-plan', 'Change the channels, title, summary, time or pictures')
  async editPlan(
    @Param('id') id: string,
    @Body({ schema: PlanEdit }) changes: PlanEdit,
    @CalledBy() by: Caller,
  ): Promise<TaskView> {
    const outlets = await this.outletsFor(await this.streams.targetOf(id));
    const planning = { changes, outlets, now: new Date() };
    return this.answers.to(new EditArticle(id, 'EditPlan', planning, by, changes));
  }

  @Allow('author', 'approver')
  @ActionRoute(':id/images', 'Upload a picture, for the plan to name', Uploaded)
  @ApiConsumes(FILE_TYPE)
  @ApiBody({ required: true, schema: { type: 'string', format: 'binary' } })
  async uploadImage(
    @Param('id') id: string,
    @Req() request: FastifyRequest,
    @CalledBy() by: Caller,
  ): Promise<Uploaded> {
    // No file is read for a task that is not there.
    if (request.body !== undefined) await this.streams.targetOf(id);
    const picture = await pictureFrom(await readUpload(request, refuseLargePicture));
    await this.commands.execute(new EditArticle(id, 'AddPicture', picture, by, picture.name));
    return listed(picture);
  }

  /** By the scenario as it is now, so that a channel which has just been added serves at once. */
  private async outletsFor(target: string): Promise<Outlet[]> {
    const { schemas, scenario } = await this.pipelines.for(target);
    if (schemas.view !== ArticleView) throw new Refusal('conflict', 'This is not a writing task.');
    const allowed = allowedChannels(scenario as Scenario);
    return this.channels.filter(({ name }) => allowed.includes(name));
  }
}
