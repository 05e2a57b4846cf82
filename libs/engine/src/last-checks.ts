import { Injectable } from '@nestjs/common';
import type { Task } from '#tasks';

/**
 * What features above the engine do just before a delivery's intent. A check that finds fault
 * revises the task, which voids the approval, so the intent is refused.
 */
@Injectable()
export class LastChecks {
  private readonly checks: ((taskId: string, task: Task) => Promise<void>)[] = [];

  add(check: (taskId: string, task: Task) => Promise<void>): void {
    this.checks.push(check);
  }

  async run(taskId: string, task: Task): Promise<void> {
    for (const check of this.checks) await check(taskId, task);
  }
}
