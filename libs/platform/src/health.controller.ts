import { Controller, Get } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Refusal } from '#errors';
import { Projections } from '#projections';

const Health = z.object({ status: z.literal('ok') });
type Health = z.infer<typeof Health>;

const Readiness = Health.extend({
  notes: z.array(z.string()).describe('Rebuilds that are under way or have failed.'),
});
type Readiness = z.infer<typeof Readiness>;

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
  @ApiOperation({ summary: 'The database and every projection can answer', security: [] })
  @ApiOkResponse({ description: 'It is ready.', standardSchema: Readiness })
  async readiness(): Promise<Readiness> {
    // Anyone may ask, so the database's own words stay in the server's log.
    const { ready, notes } = await this.projections.readiness().catch(() => {
      throw new Refusal('unavailable', 'The database does not answer.');
    });
    if (!ready) throw new Refusal('unavailable', notes.join(' '));
    return { status: 'ok', notes };
  }
}
