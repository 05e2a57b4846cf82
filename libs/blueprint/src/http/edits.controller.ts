import { Body, Controller, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Allow, CalledBy } from '#access';
import type { Caller } from '#event-log';
import { ActionRoute, NoFields } from '#rest';
import { Answers, CommandRoute, type TaskView } from '#task-api';
import { Blueprints } from '../blueprints.js';
import { Changes } from '../editing/changes.js';
import { ChangeRequest, type Edits } from '../editing/decider.js';
import { EditBlueprint } from '../editing/edit-blueprint.js';
import { Preview, previewOf } from '../editing/preview.js';

@ApiTags('blueprints')
@Controller('api/v1/tasks')
export class BlueprintEditsController {
  constructor(
    private readonly answers: Answers,
    private readonly blueprints: Blueprints,
  ) {}

  @Allow('author', 'approver')
  @ActionRoute(
    ':id/blueprint/preview',
    'What an edit would have redone. It changes nothing',
    Preview,
  )
  async previewBlueprintEdit(
    @Param('id') id: string,
    @Body({ schema: Changes }) body: Changes,
  ): Promise<Preview> {
    return previewOf((await this.blueprints.read(id)).task, body);
  }

  @Allow('author', 'approver')
  @CommandRoute(':id/blueprint/edit', 'Change artifacts, or confirm a proposal')
  editBlueprint(
    @Param('id') id: string,
    @Body({ schema: Changes }) body: Changes,
    @CalledBy() by: Caller,
  ): Promise<TaskView> {
    return this.answers.to(new EditBlueprint(id, 'EditBlueprint', body, by));
  }

  @Allow('author', 'approver')
  @CommandRoute(':id/blueprint/request', 'Ask for a change in words, which gives a proposal')
  requestBlueprintChange(
    @Param('id') id: string,
    @Body({ schema: ChangeRequest }) body: Edits['RequestChange'],
    @CalledBy() by: Caller,
  ): Promise<TaskView> {
    return this.answers.to(new EditBlueprint(id, 'RequestChange', body, by));
  }

  @Allow('author', 'approver')
  @CommandRoute(':id/blueprint/discard', 'Discard the open proposal')
  discardBlueprintProposal(
    @Param('id') id: string,
    @Body({ schema: NoFields }) body: unknown,
    @CalledBy() by: Caller,
  ): Promise<TaskView> {
    return this.answers.to(new EditBlueprint(id, 'DiscardProposal', body, by));
  }
}
