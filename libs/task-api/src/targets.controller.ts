import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { AllowAnyRole } from '#access';
import { Pins, Pipelines } from '#engine';
import { pageSchema, ReadRoute, type Page } from '#rest';
import { References } from '#tools';
import { scopeFields } from './scope/reference-scope.js';

const Target = z
  .object({
    id: z.string(),
    label: z.string(),
    labels: z.record(z.string(), z.string()).describe('By language.'),
    stages: z.array(z.string()).readonly(),
    defaults: z.record(z.string(), z.unknown()),
    fields: z
      .record(z.string(), z.unknown())
      .describe('JSON Schema of what a new task takes besides its brief.'),
    unavailable: z
      .array(z.string())
      .describe('The fields that this server is not set up for, as keys joined by dots.'),
  })
  .meta({ id: 'Target' });
type Target = z.infer<typeof Target>;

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
  listTargets(): Page<Target> {
    const unavailable = [
      ...(this.references.web.canSearch ? [] : ['referenceScope.web', 'referenceScope.domains']),
      ...(this.pins.servesConfidential ? [] : ['confidential']),
    ];
    const items = this.pipelines.all.map(({ target, listing, schemas }) => ({
      id: target,
      ...listing,
      fields: z.toJSONSchema(schemas.request.extend(scopeFields), { io: 'input' }),
      unavailable,
    }));
    return { items, nextCursor: null };
  }
}
