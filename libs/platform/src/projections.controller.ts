import { Body, Controller, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Allow } from '#access';
import { Projections, ProjectionStatus } from '#projections';
import { ActionRoute, NoFields, pageSchema, ReadRoute, type Page } from '#rest';

@ApiTags('projections')
@Controller('api/v1/projections')
export class ProjectionsController {
  constructor(private readonly projections: Projections) {}

  @Allow('auditor')
  @ReadRoute('', 'Each projection, with its progress and errors', pageSchema(ProjectionStatus))
  async listProjections(): Promise<Page<ProjectionStatus>> {
    return { items: await this.projections.status(), nextCursor: null };
  }

  @Allow('admin')
  @ActionRoute(
    ':name/rebuild',
    'Start building a new table, to be swapped in',
    ProjectionStatus,
    202,
  )
  async rebuildProjection(
    @Param('name') name: string,
    @Body({ schema: NoFields }) _body: unknown,
  ): Promise<ProjectionStatus> {
    await this.projections.start(name, 'rebuild');
    return this.projections.statusOf(name);
  }

  @Allow('admin')
  @ActionRoute(
    ':name/check',
    'Start building a new table, to be compared with the live one',
    ProjectionStatus,
    202,
  )
  async checkProjection(
    @Param('name') name: string,
    @Body({ schema: NoFields }) _body: unknown,
  ): Promise<ProjectionStatus> {
    await this.projections.start(name, 'check');
    return this.projections.statusOf(name);
  }

  @Allow('admin')
  @ActionRoute(
    ':name/cancel',
    'Cancel a rebuild or a check, or clear away one that failed',
    ProjectionStatus,
  )
  async cancelProjectionBuild(
    @Param('name') name: string,
    @Body({ schema: NoFields }) _body: unknown,
  ): Promise<ProjectionStatus> {
    await this.projections.cancel(name);
    return this.projections.statusOf(name);
  }
}
