import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Directory } from '#access';
import { EventLog, eventType, newOrigin, type Caller, type EventOf } from '#event-log';
import { ALONE, FOUR_EYES, Rule } from '#tasks';

const STREAM = 'approval-rules';

export const ruleEvents = {
  /** Null goes back to the default. */
  'config/rule_set': eventType(z.strictObject({ target: z.string(), rule: Rule.nullable() })),
};
type RuleEvent = EventOf<typeof ruleEvents>;

export const TargetRule = z
  .object({
    target: z.string(),
    rule: z.object(Rule.shape),
    isDefault: z.boolean().describe('Nobody has set it, so it follows the number of users.'),
  })
  .meta({ id: 'TargetRule' });
export type TargetRule = z.infer<typeof TargetRule>;

/** The rule that a task of each target would start under now. */
@Injectable()
export class ApprovalRules {
  constructor(
    private readonly log: EventLog,
    private readonly directory: Directory,
  ) {}

  async of(target: string): Promise<TargetRule> {
    const [events, people] = await Promise.all([
      this.log.read<RuleEvent>(STREAM),
      this.directory.people(),
    ]);
    const set = events.findLast(({ data }) => data.target === target)?.data.rule;
    const isTeam = people.filter(({ disabled }) => !disabled).length > 1;
    return { target, rule: set ?? (isTeam ? FOUR_EYES : ALONE), isDefault: !set };
  }

  async set(target: string, rule: Rule | null, { actor }: Caller): Promise<void> {
    const event: RuleEvent = { type: 'config/rule_set', data: { target, rule } };
    await this.log.appendUnderLock(STREAM, () => [event], newOrigin(actor));
  }
}
