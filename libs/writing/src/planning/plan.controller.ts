import { Body, Controller, Param, Req } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Allow, AllowAnyRole, CalledBy } from '#access';
import type { Caller } from '#event-log';
import { ActionRoute, ReadRoute } from '#rest';
import { Answers, CommandRoute, TaskStreams, type TaskView } from '#task-api';
import { FILE_TYPE, readUpload } from '../sources/upload.js';
import { PlanEdit } from './arrangement.js';
import { refuseLargePicture } from './pictures.js';
import { Plans, PlanView, Uploaded } from './plans.js';

@ApiTags('publishing')
@Controller('api/v1/tasks')
export class PlanController {
  constructor(
    private readonly answers: Answers,
    private readonly streams: TaskStreams,
    private readonly plans: Plans,
  ) {}

  @AllowAnyRole()
  @ReadRoute(':id/plan', 'What people have asked of the publication', PlanView)
  getPlan(@Param('id') id: string): Promise<PlanView> {
    return this.plans.view(id);
  }

  @Allow('author', 'approver')
  @CommandRoute(':id/edit-plan', 'Change the channels, title, summary, time or pictures')
  async editPlan(
    @Param('id') id: string,
    @Body({ schema: PlanEdit }) changes: PlanEdit,
    @CalledBy() by: Caller,
  ): Promise<TaskView> {
    return this.answers.to(await this.plans.edit(id, changes, by));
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
    return this.plans.upload(id, await readUpload(request, refuseLargePicture), by);
  }
}
