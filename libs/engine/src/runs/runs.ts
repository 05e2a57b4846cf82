import { EventEmitter } from 'node:events';
import { Injectable } from '@nestjs/common';

/** The runs in this process. One that is fenced or stopped ends with no event in the log. */
@Injectable()
export class Runs extends EventEmitter<{ ended: [taskId: string] }> {
  count = 0;

  begin(): void {
    this.count++;
  }

  end(taskId: string): void {
    this.count--;
    this.emit('ended', taskId);
  }
}
