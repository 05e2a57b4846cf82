import { Body, Controller, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Allow, AllowAnyRole, CalledBy } from '#access';
import { Pins } from '#engine';
import type { Caller } from '#event-log';
import { ActionRoute, ReadRoute } from '#rest';
import { Figures, FiguresRange, GetFigures } from './figures/get-figures.js';
import { ModelInUse, modelInUse } from './model/model-in-use.js';
import { ModelTest, TestModel } from './model/test-model.js';

@ApiTags('operations')
@Controller('api/v1')
export class OperationsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly pins: Pins,
  ) {}

  @Allow('auditor')
  @ReadRoute('figures', 'Totals of the tasks that were created in a range of days', Figures)
  getFigures(@Query({ schema: FiguresRange }) range: FiguresRange): Promise<Figures> {
    return this.queries.execute(new GetFigures(range));
  }

  @AllowAnyRole()
  @ReadRoute('model', 'The models that a new task would use', ModelInUse)
  getModel(): ModelInUse {
    return modelInUse(this.pins.present([]));
  }

  @Allow('admin')
  @ActionRoute('model/test', "Put one tiny question to each tier's model", ModelTest)
  testModel(
    @Body({ schema: z.strictObject({}).default({}) }) _body: unknown,
    @CalledBy() by: Caller,
  ): Promise<ModelTest> {
    return this.commands.execute(new TestModel(by));
  }
}
