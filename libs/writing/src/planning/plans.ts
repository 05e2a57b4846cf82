import { Inject, Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { z } from 'zod';
import { CHANNELS, Pipelines, type Outlet } from '#engine';
import type { Caller } from '#event-log';
import { TaskStreams } from '#task-api';
import { foldTask, latest } from '#tasks';
import { assertWriting } from '../assert-writing.js';
import { EditArticle } from '../editing/edit-article.js';
import type { Scenario } from '../scenario.js';
import { slots } from '../slots.js';
import { allowedChannels, arrangementOf, type PlanEdit } from './arrangement.js';
import { bytesIn, pictureFrom, picturesIn, type NamedPicture } from './pictures.js';

export const Uploaded = z.object({ name: z.string(), mediaType: z.string(), bytes: z.int() });
export type Uploaded = z.infer<typeof Uploaded>;

export const PlanView = z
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
    usual: z.array(z.string()).describe("The scenario's, which it goes to if it names none."),
    earlier: z.array(z.string()).describe('In a correction: those that have the earlier post.'),
    uploaded: z.array(Uploaded),
  })
  .meta({ id: 'Plan' });
export type PlanView = z.infer<typeof PlanView>;

const listed = (one: NamedPicture): Uploaded => ({
  name: one.name,
  mediaType: one.mediaType,
  bytes: bytesIn(one),
});

/** A task's plan, held against its scenario and the channels as they are now. */
@Injectable()
export class Plans {
  constructor(
    private readonly commands: CommandBus,
    private readonly streams: TaskStreams,
    private readonly pipelines: Pipelines,
    @Inject(CHANNELS) private readonly channels: readonly Outlet[],
  ) {}

  async view(id: string): Promise<PlanView> {
    const task = foldTask(await this.streams.read(id));
    const scenario = await this.scenarioOf(task.target);
    return {
      revision: latest(task, slots.arrangement)?.revision ?? 0,
      ...arrangementOf(task),
      allowed: this.outletsOf(scenario).map(({ name }) => name),
      usual: [...scenario.channels],
      earlier: task.earlier.map(({ channel }) => channel),
      uploaded: picturesIn(task).map(listed),
    };
  }

  async edit(id: string, changes: PlanEdit, by: Caller): Promise<EditArticle> {
    const outlets = this.outletsOf(await this.scenarioOf(await this.streams.targetOf(id)));
    return new EditArticle(id, 'EditPlan', { changes, outlets, now: new Date() }, by, changes);
  }

  async upload(id: string, bytes: Buffer, by: Caller): Promise<Uploaded> {
    const picture = await pictureFrom(bytes);
    await this.commands.execute(new EditArticle(id, 'AddPicture', picture, by, picture.name));
    return listed(picture);
  }

  /** As it is now, so that a channel which has just been added serves at once. */
  private async scenarioOf(target: string): Promise<Scenario> {
    const pipeline = await this.pipelines.for(target);
    assertWriting(pipeline);
    return pipeline.scenario as Scenario;
  }

  private outletsOf(scenario: Scenario): Outlet[] {
    const allowed = allowedChannels(scenario);
    return this.channels.filter(({ name }) => allowed.includes(name));
  }
}
