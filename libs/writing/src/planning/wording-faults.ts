import type { TermRule } from '#catalog';
import type { Task } from '#tasks';
import { usesTerm } from '../draft/wording-checks.js';
import { brokenRules } from '../review/house-checks.js';
import { membersOf, type Scenario } from '../scenario.js';
import { assignmentOf, writtenSections } from '../slots.js';
import { arrangementOf } from './arrangement.js';

export function seriousRules(scenario: Scenario): TermRule[] {
  return membersOf(scenario, 'review').flatMap(({ rules = [], severity = 'serious' }) =>
    rules.filter((rule) => (rule.severity ?? severity) === 'serious'),
  );
}

/** A person's titles, summary and captions go out without a review, so the terms are checked here. */
export function wordingFaults(task: Task, scenario: Scenario): string[] {
  const { title, summary, channels, images } = arrangementOf(task);
  const titles = (channels ?? []).map((choice) => choice.title);
  const words = [title, summary, ...titles, ...images.map(({ caption }) => caption)].join('\n');
  if (words.trim() === '') return [];
  // What the piece itself holds has been through the review, where it may have been waived.
  const reviewed = writtenSections(task)
    .map(({ heading, text }) => `${heading}\n${text.content}`)
    .join('\n');
  return [
    ...assignmentOf(task).forbiddenTerms.filter((term) => usesTerm(words, term)),
    ...brokenRules(seriousRules(scenario), words).map(({ term }) => term),
  ]
    .filter((term) => !usesTerm(reviewed, term))
    .map((term) => `The title, summary or a caption uses "${term}", which is not allowed.`);
}
