import { Controller, Get } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Readiness } from './readiness.js';

const Health = z.object({ status: z.literal('ok') });
type Health = z.infer<typeof Health>;

const Ready = Health.extend({
  notes: z
    .array(z.string())
    .describe('Rebuilds that are under way or have failed, and whether Redis is away.'),
});
type Ready = z.infer<typeof Ready>;

@ApiTags('health')
@Controller()
export class HealthController {
  constructor(private readonly state: Readiness) {}

  @Get('healthz')
  @ApiOperation({ summary: 'The process is up', security: [] })
  @ApiOkResponse({ description: 'It is.', standardSchema: Health })
  health(): Health {
    return { status: 'ok' };
  }

  @Get('readyz')
  @ApiOperation({ summary: 'The database and every projection can answer', security: [] })
  @ApiOkResponse({ description: 'It is ready.', standardSchema: Ready })
  async readiness(): Promise<Ready> {
    return { status: 'ok', notes: await this.state.check({ needsRedis: false }) };
  }
}
