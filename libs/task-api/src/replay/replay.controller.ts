import { Controller, Param, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { AllowAnyRole } from '#access';
import { ReadRoute } from '#rest';
import { TaskDiff } from './diff.js';
import { DiffRange, GetDiff, GetReplay, ReplayOptions } from './queries.js';
import { Replay } from './replay.js';

@ApiTags('replay')
@Controller('api/v1/tasks')
export class ReplayController {
  constructor(private readonly queries: QueryBus) {}

  @AllowAnyRole()
  @ReadRoute(':id/replay', "A task's artifacts, decisions, time and cost at a point", Replay)
  getReplay(
    @Param('id') id: string,
    @Query({ schema: ReplayOptions }) options: ReplayOptions,
  ): Promise<Replay> {
    return this.queries.execute(new GetReplay(id, options));
  }

  @AllowAnyRole()
  @ReadRoute(':id/diff', 'What changed between two points', TaskDiff)
  getDiff(
    @Param('id') id: string,
    @Query({ schema: DiffRange }) range: DiffRange,
  ): Promise<TaskDiff> {
    return this.queries.execute(new GetDiff(id, range));
  }
}
