import { Module } from '@nestjs/common';
import { TaskRunner } from './queue/task-runner.js';
import { AdvanceTaskHandler } from './runs/advance-task.js';

@Module({ providers: [AdvanceTaskHandler, TaskRunner], exports: [TaskRunner] })
export class EngineModule {}
