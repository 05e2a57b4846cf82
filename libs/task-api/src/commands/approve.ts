import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import type { Principal } from '#access';
import { boundedText } from '#rest';
import { Action } from '#tasks';
import { TaskStreams, type Receipt } from '../task-streams.js';
import { TokenBudget } from '../views/usage.js';

export const Verdict = z
  .strictObject({
    approvalId: z.string().min(1).max(100),
    action: Action,
    comment: boundedText(10_000).optional(),
    comments: z
      .array(
        z.strictObject({
          text: boundedText(10_000),
          key: z.string().max(100).optional().describe('What it is about, such as section:s2.'),
          quote: boundedText(10_000).optional().describe('The sentence that it is about.'),
        }),
      )
      .min(1)
      .max(200)
      .optional()
      .describe('With these, a request for changes goes to the author and not to the agents.'),
    tokenBudget: TokenBudget.optional().describe(
      'The new cap, when approving a budget gate. By default, twice the present one.',
    ),
    location: boundedText(2000)
      .optional()
      .describe("When approving a delivery's gate: where the text is. Nothing is then sent."),
  })
  .refine(
    ({ action, comment, comments }) => action !== 'request_changes' || (comment ?? comments),
    {
      path: ['comment'],
      error: 'is needed to request changes',
    },
  )
  .meta({ id: 'Verdict' });
export type Verdict = z.infer<typeof Verdict>;

export class Approve extends Command<Receipt> {
  constructor(
    readonly taskId: string,
    readonly verdict: Verdict,
    readonly caller: Principal,
  ) {
    super();
  }
}

@CommandHandler(Approve)
export class ApproveHandler implements ICommandHandler<Approve> {
  constructor(private readonly streams: TaskStreams) {}

  execute({ taskId, verdict, caller }: Approve): Promise<Receipt> {
    const data = { ...verdict, by: caller };
    return this.streams.handle(taskId, { type: 'Approve', data }, caller, verdict);
  }
}
