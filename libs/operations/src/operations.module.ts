import { Module } from '@nestjs/common';
import { DailyTotals } from './figures/daily-totals.js';
import { GetFiguresHandler } from './figures/get-figures.js';
import { TestModelHandler } from './model/test-model.js';
import { OperationsController } from './operations.controller.js';

@Module({
  controllers: [OperationsController],
  providers: [DailyTotals, GetFiguresHandler, TestModelHandler],
})
export class OperationsModule {}
