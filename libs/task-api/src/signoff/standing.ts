import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { Role, type Principal } from '#access';
import { BAR_CODES, barTo, foldTask, rolesOn } from '#tasks';
import { TaskStreams } from '../task-streams.js';

const Bar = z.enum(BAR_CODES).nullable();

export const Standing = z
  .object({
    version: z.int(),
    roles: z.array(Role).describe("Those of the caller's roles that count on this task."),
    barToApprove: Bar.describe('What keeps the caller from approving at the open gate.'),
    barToRefuse: Bar.describe('The same, for rejecting or requesting changes.'),
  })
  .meta({ id: 'Standing' });
export type Standing = z.infer<typeof Standing>;

export class GetStanding extends Query<Standing> {
  constructor(
    readonly taskId: string,
    readonly person: Principal,
  ) {
    super();
  }
}

@QueryHandler(GetStanding)
export class GetStandingHandler implements IQueryHandler<GetStanding> {
  constructor(private readonly streams: TaskStreams) {}

  async execute({ taskId, person }: GetStanding): Promise<Standing> {
    const { version, signoff, gate } = foldTask(await this.streams.read(taskId));
    return {
      version,
      roles: rolesOn(signoff, person),
      barToApprove: gate && barTo('approve', signoff, person),
      barToRefuse: gate && barTo('reject', signoff, person),
    };
  }
}
