import { Injectable } from '@nestjs/common';
import { basesIn, type Task } from '#tasks';
import { References } from '#tools';

/** Whatever would send a task's text anywhere asks this first. The engine does, for every step. */
@Injectable()
export class Confidentiality {
  constructor(private readonly references: References) {}

  /** Why the task is confidential now, or null. A base may have been marked since it was created. */
  async reasonFor(task: Pick<Task, 'confidential' | 'scope'>): Promise<string | null> {
    const ids = basesIn(task.scope);
    if (task.confidential !== null || ids.length === 0) return task.confidential;
    const base = (await this.references.library.bases(ids)).find((one) => one.confidential);
    return base ? `it may read the confidential base “${base.name}”` : null;
  }
}
