import { Module } from '@nestjs/common';
import { TaskApiModule } from '#task-api';
import { EraseTaskHandler, GetRetentionHandler } from './erasure/erase-task.js';
import { ErasureController } from './erasure/erasure.controller.js';
import { ListErasuresHandler } from './erasure/erasures.js';
import { ChangeHoldHandler } from './erasure/holds.js';
import { LogController } from './log.controller.js';

@Module({
  imports: [TaskApiModule],
  controllers: [LogController, ErasureController],
  providers: [EraseTaskHandler, GetRetentionHandler, ChangeHoldHandler, ListErasuresHandler],
})
export class AuditModule {}
