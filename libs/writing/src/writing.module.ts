import { Module } from '@nestjs/common';
import { TaskApiModule } from '#task-api';
import { EditArticleHandler } from './editing/edit-article.js';
import { EditingController } from './editing/editing.controller.js';
import { CompareRevisionsHandler, ListRevisionsHandler } from './editing/get-revisions.js';
import { ExportTaskHandler } from './exchange/export-task.js';
import { ExportsController } from './exchange/exports.controller.js';
import { ImportFileHandler } from './exchange/import-file.js';
import { ImportsController } from './exchange/imports.controller.js';
import { PlanController } from './planning/plan.controller.js';
import { Plans } from './planning/plans.js';
import { SourcesController } from './sources/sources.controller.js';
import { TrialsController } from './trial/trials.controller.js';
import { TryRoleHandler } from './trial/try-role.js';

@Module({
  imports: [TaskApiModule],
  controllers: [
    EditingController,
    ExportsController,
    ImportsController,
    PlanController,
    SourcesController,
    TrialsController,
  ],
  providers: [
    EditArticleHandler,
    ExportTaskHandler,
    ImportFileHandler,
    ListRevisionsHandler,
    CompareRevisionsHandler,
    TryRoleHandler,
    Plans,
  ],
})
export class WritingModule {}
