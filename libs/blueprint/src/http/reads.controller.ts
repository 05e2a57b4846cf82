import { Controller, Param, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { AllowAnyRole, CalledBy, type Principal } from '#access';
import {
  downloadHeaders,
  DownloadRoute,
  numeral,
  pageOf,
  pageSchema,
  ReadRoute,
  WholeList,
} from '#rest';
import type { Page, Paging } from '#rest';
import { Point } from '#task-api';
import { Blueprints, SystemFilter, SystemItem } from '../blueprints.js';
import { exportBlueprint, ExportOptions, FORMATS } from '../exports/export-blueprint.js';
import { compare, Comparison, Version, versionOf, versionsIn } from '../versions/versions.js';
import { DesignView, viewDesign } from '../views/design-view.js';
import { contracts, Contracts } from '../views/contracts.js';

const AsOf = z.strictObject({ at: Point.optional() });

const Pair = z.strictObject({
  from: numeral(1, 1_000_000).optional().describe('By default, the one before `to`.'),
  to: numeral(1, 1_000_000).optional().describe('By default, the latest.'),
});

const MEDIA_TYPES = Object.values(FORMATS).map(({ mediaType }) => mediaType);

@ApiTags('blueprints')
@Controller('api/v1')
export class BlueprintReadsController {
  constructor(private readonly blueprints: Blueprints) {}

  @AllowAnyRole()
  @ReadRoute('blueprints', 'Systems with their modules, newest first', pageSchema(SystemItem))
  listBlueprints(
    @Query({ schema: SystemFilter }) filter: SystemFilter,
    @CalledBy() reader: Principal,
  ): Promise<Page<SystemItem>> {
    return this.blueprints.list(filter, reader);
  }

  @AllowAnyRole()
  @ReadRoute('blueprints/contracts', "The artifacts' schemas, and the codes of findings", Contracts)
  getBlueprintContracts(): Contracts {
    return contracts();
  }

  @AllowAnyRole()
  @ReadRoute(
    'tasks/:id/blueprint',
    'The design, with its findings, repairs and diagrams',
    DesignView,
  )
  async getBlueprint(
    @Param('id') id: string,
    @Query({ schema: AsOf }) { at }: z.infer<typeof AsOf>,
  ): Promise<DesignView> {
    return viewDesign((await this.blueprints.read(id, at)).task);
  }

  @AllowAnyRole()
  @ReadRoute(
    'tasks/:id/blueprint/versions',
    'The packages that were compiled, oldest first',
    pageSchema(Version),
  )
  async listBlueprintVersions(
    @Param('id') id: string,
    @Query({ schema: WholeList }) paging: Paging,
  ): Promise<Page<Version>> {
    const { task, events } = await this.blueprints.read(id);
    return pageOf(versionsIn(task, events), paging);
  }

  @AllowAnyRole()
  @ReadRoute('tasks/:id/blueprint/compare', 'What changed between two versions', Comparison)
  async compareBlueprintVersions(
    @Param('id') id: string,
    @Query({ schema: Pair }) { from, to }: z.infer<typeof Pair>,
  ): Promise<Comparison> {
    const { task } = await this.blueprints.read(id);
    const after = versionOf(task, to);
    return compare(versionOf(task, from ?? Math.max(after.revision - 1, 1)), after);
  }

  @AllowAnyRole()
  @DownloadRoute(
    'tasks/:id/blueprint/export',
    'A version as JSON, JSON Schema or Mermaid',
    ...MEDIA_TYPES,
  )
  async exportBlueprint(
    @Param('id') id: string,
    @Query({ schema: ExportOptions }) options: ExportOptions,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { task } = await this.blueprints.read(id);
    const { name, mediaType, bytes } = exportBlueprint(id, task, options);
    await reply.headers(downloadHeaders(name, mediaType)).send(bytes);
  }
}
