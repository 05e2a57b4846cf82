import { Global, Module } from '@nestjs/common';
import { TaskRunner } from './queue/task-runner.js';
import { AdvanceTaskHandler } from './runs/advance-task.js';
import { Standalone } from './standalone.js';

// Global, so that any feature can ask an agent outside a task.
@Global()
@Module({
  providers: [AdvanceTaskHandler, TaskRunner, Standalone],
  exports: [TaskRunner, Standalone],
})
export class EngineModule {}
