import { Controller, Get } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Refusal } from '#errors';
import { Projections } from '#projections';

const Health = z.object({ status: z.literal('ok') });
type Health = z.infer<typeof Health>;

@ApiTags('health')
@Controller()
export class HealthController {
  constructor(private readonly projections: Projections) {}

  @Get('healthz')
  @ApiOperation({ summary: 'The process is up', security: [] })
  @ApiOkResponse({ description: 'It is.', standardSchema: Health })
  health(): Health {
    return { status: 'ok' };
  }

  @Get('readyz')
  @ApiOperation({ summary: 'The database answers and no projection has stopped', security: [] })
  @ApiOkResponse({ description: 'It is ready.', standardSchema: Health })
  async readiness(): Promise<Health> {
    // Anyone may ask, so the causes stay in the server's log.
    const all = await this.projections.status().catch(() => {
      throw new Refusal('unavailable', 'The database does not answer.');
    });
    const stopped = all.filter(({ error }) => error !== null).map(({ name }) => name);
    if (stopped.length > 0) throw new Refusal('unavailable', `Stopped: ${stopped.join(', ')}.`);
    return { status: 'ok' };
  }
}
