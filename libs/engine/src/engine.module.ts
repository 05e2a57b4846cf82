import { Global, Module } from '@nestjs/common';
import { Confidentiality } from './confidentiality.js';
import { LastChecks } from './last-checks.js';
import { TaskRunner } from './queue/task-runner.js';
import { Rehearsals } from './rehearsal.js';
import { AdvanceTaskHandler } from './runs/advance-task.js';
import { Runs } from './runs/runs.js';
import { Standalone } from './standalone.js';

// Global, so that any feature can ask an agent outside a task.
@Global()
@Module({
  providers: [
    AdvanceTaskHandler,
    TaskRunner,
    Standalone,
    Rehearsals,
    Confidentiality,
    LastChecks,
    Runs,
  ],
  exports: [TaskRunner, Standalone, Rehearsals, Confidentiality, LastChecks, Runs],
})
export class EngineModule {}
