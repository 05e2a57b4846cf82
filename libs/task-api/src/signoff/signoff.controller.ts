import { Body, Controller, Param } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { Allow, AllowAnyRole, CalledBy, type Principal } from '#access';
import { ReadRoute } from '#rest';
import { Answers, CommandRoute } from '../answers.js';
import type { TaskView } from '../queries/get-task.js';
import { ChangeSignoff, requests, type Requests } from './commands.js';
import { GetStanding, Standing } from './standing.js';

@ApiTags('approvals')
@Controller('api/v1/tasks')
export class SignoffController {
  constructor(
    private readonly answers: Answers,
    private readonly queries: QueryBus,
  ) {}

  @AllowAnyRole()
  @ReadRoute(':id/standing', 'What the caller may do with a task', Standing)
  getStanding(@Param('id') id: string, @CalledBy() by: Principal): Promise<Standing> {
    return this.queries.execute(new GetStanding(id, by));
  }

  @Allow('author')
  @CommandRoute(':id/submit', 'Put the draft before the approvers')
  submitTask(
    @Param('id') id: string,
    @Body({ schema: requests.Submit }) data: Requests['Submit'],
    @CalledBy() by: Principal,
  ): Promise<TaskView> {
    return this.answers.to(new ChangeSignoff(id, { type: 'Submit', data }, by));
  }

  @Allow('author')
  @CommandRoute(':id/resolve-comment', 'Mark a comment as dealt with')
  resolveComment(
    @Param('id') id: string,
    @Body({ schema: requests.ResolveComment }) data: Requests['ResolveComment'],
    @CalledBy() by: Principal,
  ): Promise<TaskView> {
    return this.answers.to(new ChangeSignoff(id, { type: 'ResolveComment', data }, by));
  }

  @Allow('author')
  @CommandRoute(':id/reassign', 'Give a task to another author')
  reassignTask(
    @Param('id') id: string,
    @Body({ schema: requests.Reassign }) data: Requests['Reassign'],
    @CalledBy() by: Principal,
  ): Promise<TaskView> {
    return this.answers.to(new ChangeSignoff(id, { type: 'Reassign', data }, by));
  }

  @Allow('author')
  @CommandRoute(':id/share', 'Say who else may see a task and work on it')
  shareTask(
    @Param('id') id: string,
    @Body({ schema: requests.Share }) data: Requests['Share'],
    @CalledBy() by: Principal,
  ): Promise<TaskView> {
    return this.answers.to(new ChangeSignoff(id, { type: 'Share', data }, by));
  }

  @Allow('admin')
  @CommandRoute(':id/apply-rule', "Put a task under its target's present approval rule")
  applyRule(
    @Param('id') id: string,
    @Body({ schema: requests.ApplyRule }) data: Requests['ApplyRule'],
    @CalledBy() by: Principal,
  ): Promise<TaskView> {
    return this.answers.to(new ChangeSignoff(id, { type: 'ApplyRule', data }, by));
  }
}
