import { Module } from '@nestjs/common';
import { TaskApiModule } from '#task-api';
import { EditArticleHandler } from './editing/edit-article.js';
import { EditingController } from './editing/editing.controller.js';
import { CompareRevisionsHandler, ListRevisionsHandler } from './editing/get-revisions.js';
import { SourcesController } from './sources/sources.controller.js';

@Module({
  imports: [TaskApiModule],
  controllers: [EditingController, SourcesController],
  providers: [EditArticleHandler, ListRevisionsHandler, CompareRevisionsHandler],
})
export class WritingModule {}
