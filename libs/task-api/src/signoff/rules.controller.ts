import { Body, Controller, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Allow, AllowAnyRole, CalledBy, Directory } from '#access';
import { Pipelines } from '#engine';
import type { Caller } from '#event-log';
import { ActionRoute, pageSchema, ReadRoute, type Page } from '#rest';
import { Rule } from '#tasks';
import { ApprovalRules, TargetRule } from './approval-rules.js';
import { checkPeople } from './check-people.js';

const RuleChange = z
  .strictObject({
    rule: Rule.refine(({ approvers, needed }) => !approvers || new Set(approvers).size >= needed, {
      path: ['needed'],
      error: 'is more than the number of approvers named',
    })
      .nullable()
      .describe('Null goes back to the default.'),
  })
  .meta({ id: 'RuleChange' });
type RuleChange = z.infer<typeof RuleChange>;

@ApiTags('approvals')
@Controller('api/v1/approval-rules')
export class RulesController {
  constructor(
    private readonly rules: ApprovalRules,
    private readonly pipelines: Pipelines,
    private readonly directory: Directory,
  ) {}

  @AllowAnyRole()
  @ReadRoute('', 'The approval rule of each target', pageSchema(TargetRule))
  async listRules(): Promise<Page<TargetRule>> {
    const items = await Promise.all(this.pipelines.all.map(({ target }) => this.rules.of(target)));
    return { items, nextCursor: null };
  }

  @Allow('admin')
  @ActionRoute(':target', 'Set the rule for tasks that start from now on', TargetRule)
  async setRule(
    @Param('target') named: string,
    @Body({ schema: RuleChange }) { rule }: RuleChange,
    @CalledBy() by: Caller,
  ): Promise<TargetRule> {
    const { target } = this.pipelines.for(named);
    checkPeople('rule.approvers', rule?.approvers ?? [], await this.directory.people(), [
      'approver',
    ]);
    await this.rules.set(target, rule, by);
    return this.rules.of(target);
  }
}
