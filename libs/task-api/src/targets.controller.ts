import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { AllowAnyRole } from '#access';
import { Pipelines } from '#engine';
import { pageSchema, ReadRoute, type Page } from '#rest';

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
  })
  .meta({ id: 'Target' });
type Target = z.infer<typeof Target>;

@ApiTags('tasks')
@Controller('api/v1')
export class TargetsController {
  constructor(private readonly pipelines: Pipelines) {}

  @AllowAnyRole()
  @ReadRoute('targets', 'The kinds of content that a task can ask for', pageSchema(Target))
  listTargets(): Page<Target> {
    const items = this.pipelines.all.map(({ target, listing, schemas }) => ({
      id: target,
      ...listing,
      fields: z.toJSONSchema(schemas.request, { io: 'input' }),
    }));
    return { items, nextCursor: null };
  }
}
