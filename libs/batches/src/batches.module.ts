import { Global, Module } from '@nestjs/common';
import { KnowledgeModule } from '#knowledge';
import { BatchMembers, TaskApiModule } from '#task-api';
import { BatchesController } from './batches.controller.js';
import { Batches } from './batches.js';
import { BatchCommands } from './commands.js';
import { CsvController } from './export/csv.controller.js';
import { TaskCsv } from './export/task-csv.js';
import { Feeder } from './feeding/feeder.js';
import { Members } from './feeding/members.js';
import { Intake } from './intake/intake.js';
import { Uploads } from './intake/uploads.js';
import { BatchQueries } from './queries.js';

// Global, so that the task list can ask which tasks a batch has.
@Global()
@Module({
  imports: [KnowledgeModule, TaskApiModule],
  controllers: [CsvController, BatchesController],
  providers: [
    Batches,
    { provide: BatchMembers, useExisting: Batches },
    Intake,
    Uploads,
    Members,
    Feeder,
    BatchQueries,
    BatchCommands,
    TaskCsv,
  ],
  exports: [BatchMembers],
})
export class BatchesModule {}
