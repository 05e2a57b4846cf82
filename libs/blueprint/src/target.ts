import { Refusal } from '#errors';
import { noSuchTask, type Task } from '#tasks';

export const BLUEPRINT = 'blueprint';

export function assertBlueprint(task: Task): Task {
  if (task.version === 0) throw noSuchTask();
  if (task.target !== BLUEPRINT) throw new Refusal('conflict', 'This is not a blueprint task.');
  return task;
}
