import { Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { AllowAnyRole } from '#access';
import { EDITORIAL, familyOf, Pins, Pipelines, termsOf, type Pipeline, type Terms } from '#engine';
import { pageSchema, ReadRoute, type Page } from '#rest';
import { References } from '#tools';
import { scopeFields } from './scope/reference-scope.js';

const Which = z.strictObject({
  all: z
    .enum(['true', 'false'])
    .optional()
    .describe('Also those of other families, and those that are no longer offered.'),
  family: z.string().max(100).optional().describe('By default, editorial.'),
});

export const Target = z
  .object({
    id: z.string(),
    family: z.string().describe('editorial or blueprint.'),
    label: z.string(),
    labels: z.record(z.string(), z.string()).describe('By language.'),
    description: z.string(),
    stages: z.array(z.string()).readonly().describe('The ids of its roles, in order.'),
    defaults: z.record(z.string(), z.unknown()),
    fields: z
      .record(z.string(), z.unknown())
      .describe('JSON Schema of what a new task takes besides its brief.'),
    confidential: z.boolean().describe('It reads a confidential base, which makes its tasks so.'),
    unavailable: z
      .array(z.string())
      .describe('The fields that this server or target is not set up for, as keys joined by dots.'),
  })
  .meta({ id: 'Target' });
export type Target = z.infer<typeof Target>;

@ApiTags('tasks')
@Controller('api/v1')
export class TargetsController {
  constructor(
    private readonly pipelines: Pipelines,
    private readonly pins: Pins,
    private readonly references: References,
  ) {}

  @AllowAnyRole()
  @ReadRoute('targets', 'The kinds of content that a task can ask for', pageSchema(Target))
  async listTargets(
    @Query({ schema: Which }) { all, family }: z.infer<typeof Which> = {},
  ): Promise<Page<Target>> {
    const listed = (await this.pipelines.all())
      .filter((one) => all === 'true' || termsOf(one).offered)
      .filter((one) => (all === 'true' && !family) || familyOf(one) === (family ?? EDITORIAL));
    const basesOf = (pipeline: Pipeline): string[] => [
      ...(termsOf(pipeline).bases ?? []),
      ...termsOf(pipeline).attached,
    ];
    const named = listed.flatMap(basesOf);
    const bases = named.length > 0 ? await this.references.library.bases(named) : [];
    const items = listed.map((pipeline) => ({
      id: pipeline.target,
      family: familyOf(pipeline),
      description: '',
      ...pipeline.listing,
      fields: z.toJSONSchema(pipeline.schemas.request.extend(scopeFields), { io: 'input' }),
      confidential: bases.some(
        ({ id, confidential }) => confidential && basesOf(pipeline).includes(id),
      ),
      unavailable: this.unavailableUnder(termsOf(pipeline)),
    }));
    return { items, nextCursor: null };
  }

  private unavailableUnder({ web, bases }: Terms): string[] {
    const inScope = [
      ...(web && this.references.web.canSearch ? [] : ['web', 'domains']),
      ...(bases ? [] : ['bases', 'documents']),
    ];
    return [
      ...inScope.map((field) => `referenceScope.${field}`),
      ...(this.pins.servesConfidential ? [] : ['confidential']),
    ];
  }
}
