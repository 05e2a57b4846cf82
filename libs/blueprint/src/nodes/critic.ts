import { inParallel, takeTurn } from '#engine';
import { hashValue } from '#text';
import { agents, type Question } from '../agents/agents.js';
import { planLine, sections, withPointers } from '../agents/describe.js';
import { CODES } from '../checks/codes.js';
import { ARCHITECTURE, keysUnder, originsOf } from '../flow/critiques.js';
import type { Design } from '../parts/design.js';
import { designOf, revisionsAt } from '../parts/read-design.js';
import { slots } from '../parts/slots.js';
import { placeAt, type Node } from './node.js';

function questionOn(design: Design, subject: string): Question {
  const isWhole = subject === ARCHITECTURE;
  const { kind, id } = placeAt(isWhole ? 'behaviour' : subject);
  const made = isWhole
    ? sections({ Actions: [...design.plannedActions.values()].map(planLine) })
    : sections({ 'As designed': `\n${withPointers(design.bodies.get(subject)).join('\n')}` });
  const material = `${kind.ask(design, id, Infinity).material}\n\n${made}`;
  return { language: design.given.language, material, size: 300 };
}

export const critic: Node = async (run, { keys: subjects }) => {
  const { task } = run;
  const design = designOf(task);
  const remarks = await inParallel(subjects, async (subject) => {
    await takeTurn();
    const isWhole = subject === ARCHITECTURE;
    const agent = isWhole ? agents.architectureCritic : agents.actionCritic;
    const [of, from] = [originsOf(task, subject), revisionsAt(task, keysUnder(subject))];
    const { output, step } = await run.trace(
      agent,
      questionOn(design, subject),
      `Reviewing ${subject}`,
    );
    const findings = output.findings.map(({ code, message }) => {
      const key = isWhole ? code.slice(0, code.indexOf('.')) : subject;
      return {
        code,
        key,
        path: CODES[code].also[0] ?? '',
        message,
        on: hashValue(design.bodies.get(key)),
      };
    });
    run.save({
      slot: slots.critique(subject),
      content: { of, findings },
      by: agent.role,
      step,
      from,
    });
    return findings;
  });
  return { reviewed: subjects.length, "critic's remarks": remarks.flat().length };
};
