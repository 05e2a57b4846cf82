import { applyDecorators, Body, Controller, HttpCode, Param, Post } from '@nestjs/common';
import { ApiOperation, ApiResponse, ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Projections, ProjectionStatus } from '#projections';
import { pageSchema, ReadRoute, type Page } from '#rest';

/** Declared so that a field which would have no effect is refused, not dropped. */
const NoFields = z.strictObject({}).default({});

function JobRoute(path: string, summary: string, status: number): MethodDecorator {
  return applyDecorators(
    Post(`:name/${path}`),
    HttpCode(status),
    ApiOperation({ summary }),
    ApiResponse({ status, description: 'The projection.', standardSchema: ProjectionStatus }),
  );
}

@ApiTags('projections')
@Controller('api/v1/projections')
export class ProjectionsController {
  constructor(private readonly projections: Projections) {}

  @ReadRoute('', 'Each projection, with its progress and errors', pageSchema(ProjectionStatus))
  async listProjections(): Promise<Page<ProjectionStatus>> {
    return { items: await this.projections.status(), nextCursor: null };
  }

  @JobRoute('rebuild', 'Start building a new table, to be swapped in', 202)
  async rebuildProjection(
    @Param('name') name: string,
    @Body({ schema: NoFields }) _body: unknown,
  ): Promise<ProjectionStatus> {
    await this.projections.start(name, 'rebuild');
    return this.projections.statusOf(name);
  }

  @JobRoute('check', 'Start building a new table, to be compared with the live one', 202)
  async checkProjection(
    @Param('name') name: string,
    @Body({ schema: NoFields }) _body: unknown,
  ): Promise<ProjectionStatus> {
    await this.projections.start(name, 'check');
    return this.projections.statusOf(name);
  }

  @JobRoute('cancel', 'Cancel a rebuild or a check, or clear away one that failed', 200)
  async cancelProjectionBuild(
    @Param('name') name: string,
    @Body({ schema: NoFields }) _body: unknown,
  ): Promise<ProjectionStatus> {
    await this.projections.cancel(name);
    return this.projections.statusOf(name);
  }
}
