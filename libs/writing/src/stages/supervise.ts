import type { Stage } from '#engine';
import { settleAssignment } from '../assignment.js';
import type { Scenario } from '../scenarios.js';
import { slots } from '../slots.js';
import { styleGuide } from '../tools/style-guide.js';
import { LANGUAGE_NAMES, lengthInWords } from '../wording.js';

export const supervise: Stage = {
  status: 'researching',
  async work(run) {
    const scenario = run.scenario as Scenario;
    const pinned = { target: scenario.id, style: scenario.style };
    const { style } = await run.use(styleGuide, pinned, 'Reading the style guide');
    const content = settleAssignment(run.task.brief, run.task.options, { ...scenario, style });
    run.save({ slot: slots.assignment, content, by: 'supervisor', from: [] });
    const { language, targetLength, strictLength } = content;
    const length = `${strictLength ? '' : 'roughly '}${lengthInWords(targetLength, language)}`;
    return `Assigned ${length}, in ${LANGUAGE_NAMES[language]}`;
  },
};
