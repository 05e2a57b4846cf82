import { Module } from '@nestjs/common';
import { TaskApiModule } from '#task-api';
import { PublishingController } from './publishing.controller.js';
import { SkipDeliveryHandler } from './skip-delivery.js';

@Module({
  imports: [TaskApiModule],
  controllers: [PublishingController],
  providers: [SkipDeliveryHandler],
})
export class PublishingModule {}
