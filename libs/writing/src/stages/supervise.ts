import { TaskFailure, type Stage } from '#engine';
import { LANGUAGE_NAMES, lengthInWords } from '../agents/variables.js';
import { settleAssignment } from '../assignment.js';
import { slots, sourcesOf } from '../slots.js';

export const supervise: Stage = {
  status: 'researching',
  async work(run) {
    if (sourcesOf(run.task).length === 0) {
      const why = 'No usable source: the task has none. Create it again with at least one.';
      throw new TaskFailure('no_usable_source', why);
    }
    const content = settleAssignment(run.task.brief, run.task.options);
    run.save({ slot: slots.assignment, content, by: 'supervisor', from: [] });
    const { language, targetLength } = content;
    return `Assigned about ${lengthInWords(targetLength, language)}, in ${LANGUAGE_NAMES[language]}`;
  },
};
