import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { and, eq, gt } from 'drizzle-orm';
import { z } from 'zod';
import { Projections } from '#projections';
import { pagingShape, toPage, type Page } from '#rest';
import { approvalsProjection, type OpenApproval } from '../views/approvals-projection.js';

export const ApprovalFilter = z.strictObject({
  ...pagingShape(50),
  kind: z
    .string()
    .regex(/^[a-z_]{1,100}$/, 'must be a kind of gate')
    .optional(),
});
export type ApprovalFilter = z.infer<typeof ApprovalFilter>;

/** Those that have waited longest come first. */
export class ListApprovals extends Query<Page<OpenApproval>> {
  constructor(readonly filter: ApprovalFilter) {
    super();
  }
}

@QueryHandler(ListApprovals)
export class ListApprovalsHandler implements IQueryHandler<ListApprovals> {
  constructor(private readonly projections: Projections) {}

  async execute({ filter }: ListApprovals): Promise<Page<OpenApproval>> {
    const { cursor = 0, limit, kind } = filter;
    const rows = await this.projections.read(approvalsProjection, (queries, approvals) =>
      queries
        .select()
        .from(approvals)
        .where(and(gt(approvals.position, cursor), kind ? eq(approvals.kind, kind) : undefined))
        .orderBy(approvals.position)
        .limit(limit + 1),
    );
    return toPage(
      rows,
      limit,
      (row) => row.position,
      (row) => row.approval,
    );
  }
}
