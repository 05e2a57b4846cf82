import { Body, Controller, Param, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { Allow, AllowAnyRole, CalledBy } from '#access';
import type { Caller } from '#event-log';
import { pageSchema, ReadRoute, type Page } from '#rest';
import { Answers, CommandRoute, type TaskView } from '#task-api';
import { NewSource } from '../request.js';
import type { Edits } from './decider.js';
import { EditArticle } from './edit-article.js';
import {
  CompareRevisions,
  ListRevisions,
  RevisionFilter,
  RevisionItem,
  RevisionPair,
} from './get-revisions.js';
import { OutlineConfirmation, OutlineEdit, PassageCitation, Restoration } from './requests.js';
import { SectionEdit, SectionRewrite, SourceRemoval, Waiving } from './requests.js';
import { Comparison } from './revisions.js';

@ApiTags('editing')
@Controller('api/v1/tasks')
export class EditingController {
  constructor(
    private readonly answers: Answers,
    private readonly queries: QueryBus,
  ) {}

  @Allow('author')
  @CommandRoute(':id/confirm-outline', 'Confirm the outline at its gate, with any changes')
  confirmOutline(
    @Param('id') id: string,
    @Body({ schema: OutlineConfirmation }) body: Edits['ConfirmOutline'],
    @CalledBy() by: Caller,
  ): Promise<TaskView> {
    return this.answers.to(new EditArticle(id, 'ConfirmOutline', body, by));
  }

  @Allow('author', 'approver')
  @CommandRoute(':id/edit-outline', 'Change the outline, at any time before publishing')
  editOutline(
    @Param('id') id: string,
    @Body({ schema: OutlineEdit }) body: Edits['EditOutline'],
    @CalledBy() by: Caller,
  ): Promise<TaskView> {
    return this.answers.to(new EditArticle(id, 'EditOutline', body, by));
  }

  @Allow('author', 'approver')
  @CommandRoute(':id/edit-section', 'Replace the text of a section')
  editSection(
    @Param('id') id: string,
    @Body({ schema: SectionEdit }) body: Edits['EditSection'],
    @CalledBy() by: Caller,
  ): Promise<TaskView> {
    return this.answers.to(new EditArticle(id, 'EditSection', body, by));
  }

  @Allow('author', 'approver')
  @CommandRoute(':id/rewrite-section', 'Have a section rewritten to an instruction')
  rewriteSection(
    @Param('id') id: string,
    @Body({ schema: SectionRewrite }) body: Edits['RewriteSection'],
    @CalledBy() by: Caller,
  ): Promise<TaskView> {
    return this.answers.to(new EditArticle(id, 'RewriteSection', body, by));
  }

  @Allow('author', 'approver')
  @CommandRoute(':id/add-source', 'Add a source')
  addSource(
    @Param('id') id: string,
    @Body({ schema: NewSource }) body: Edits['AddSource'],
    @CalledBy() by: Caller,
  ): Promise<TaskView> {
    return this.answers.to(new EditArticle(id, 'AddSource', body, by));
  }

  @Allow('author', 'approver')
  @CommandRoute(':id/remove-source', 'Remove a source')
  removeSource(
    @Param('id') id: string,
    @Body({ schema: SourceRemoval }) body: Edits['RemoveSource'],
    @CalledBy() by: Caller,
  ): Promise<TaskView> {
    return this.answers.to(new EditArticle(id, 'RemoveSource', body, by));
  }

  @Allow('author', 'approver')
  @CommandRoute(':id/waive-findings', 'Accept findings as they are, with a reason')
  waiveFindings(
    @Param('id') id: string,
    @Body({ schema: Waiving }) body: Edits['WaiveFindings'],
    @CalledBy() by: Caller,
  ): Promise<TaskView> {
    return this.answers.to(new EditArticle(id, 'WaiveFindings', body, by));
  }

  @Allow('author', 'approver')
  @CommandRoute(':id/cite-passage', "Give a finding's sentence a passage of a source")
  citePassage(
    @Param('id') id: string,
    @Body({ schema: PassageCitation }) body: Edits['CitePassage'],
    @CalledBy() by: Caller,
  ): Promise<TaskView> {
    return this.answers.to(new EditArticle(id, 'CitePassage', body, by));
  }

  @Allow('author', 'approver')
  @CommandRoute(':id/restore-revision', 'Bring back an earlier revision')
  restoreRevision(
    @Param('id') id: string,
    @Body({ schema: Restoration }) body: Edits['RestoreRevision'],
    @CalledBy() by: Caller,
  ): Promise<TaskView> {
    return this.answers.to(new EditArticle(id, 'RestoreRevision', body, by));
  }

  @AllowAnyRole()
  @ReadRoute(':id/revisions', 'Revisions of the outline and the sections', pageSchema(RevisionItem))
  listRevisions(
    @Param('id') id: string,
    @Query({ schema: RevisionFilter }) filter: RevisionFilter,
  ): Promise<Page<RevisionItem>> {
    return this.queries.execute(new ListRevisions(id, filter));
  }

  @AllowAnyRole()
  @ReadRoute(':id/revisions/compare', 'What changed between two revisions', Comparison)
  compareRevisions(
    @Param('id') id: string,
    @Query({ schema: RevisionPair }) pair: RevisionPair,
  ): Promise<Comparison> {
    return this.queries.execute(new CompareRevisions(id, pair));
  }
}
