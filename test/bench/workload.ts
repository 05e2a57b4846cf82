// Workload W, shared by every contender:
// search → research → outline → five sections in parallel → a failing review → one rewrite →
// a passing review → plan → gate → approve → a durable publish step that does nothing → done.
import { prose } from './prose.js';

const KB = 1024;

export const SECTIONS = [1, 2, 3, 4, 5] as const;
export type Section = (typeof SECTIONS)[number];

/** The section that the first review faults. */
export const FAULTED_SECTION: Section = 3;

export type Step =
  'research' | 'outline' | `section-${Section}` | 'review-1' | 'rewrite' | 'review-2' | 'plan';

/** Joined with nothing between them. Material that prompts repeat is the very same part in each. */
export type Prompt = readonly string[];

export interface CallCounts {
  model: number;
  tool: number;
}

export const CALLS_PER_TASK: Readonly<CallCounts> = { model: 11, tool: 1 };

/** The one text that all tasks have in common, as they would a real system prompt. */
export const STYLE_GUIDE = prose('Style guide', 2.75 * KB);

export const brief = (task: number): string => prose(`Brief of task ${task}`, 200);

export const searchQuery = (task: number): string => prose(`Query of task ${task}`, 80);

export const searchResult = (task: number): string => prose(`Sources of task ${task}`, 8 * KB);

const instruction = (task: number, step: Step): string =>
  prose(`Instruction for ${step} of task ${task}`, 256);

/** Each prompt is built from earlier outcomes, so a contender has to carry them along. */
export const prompts = {
  research: (task: number, sources: string): Prompt => [
    brief(task),
    sources,
    instruction(task, 'research'),
  ],
  outline: (task: number, research: string): Prompt => [
    brief(task),
    research,
    instruction(task, 'outline'),
  ],
  section: (task: number, section: Section, research: string, outline: string): Prompt => [
    STYLE_GUIDE,
    research,
    outline,
    instruction(task, `section-${section}`),
  ],
  review: (task: number, round: 1 | 2, sections: readonly string[]): Prompt => [
    ...sections,
    instruction(task, `review-${round}`),
  ],
  rewrite: (
    task: number,
    research: string,
    outline: string,
    faulted: string,
    review: string,
  ): Prompt => [STYLE_GUIDE, research, outline, faulted, review, instruction(task, 'rewrite')],
  plan: (task: number, outline: string): Prompt => [
    brief(task),
    outline,
    instruction(task, 'plan'),
  ],
};

export function reply(task: number, step: Step): string {
  const title = `Reply to ${step} of task ${task}`;
  switch (step) {
    case 'research':
      return prose(title, 4 * KB);
    case 'outline':
      return prose(title, KB);
    case 'review-1':
      return `FAIL\n${prose(title, 250)}`;
    case 'review-2':
      return `PASS\n${prose(title, 100)}`;
    case 'plan':
      return prose(title, 256);
    default:
      return prose(title, 2 * KB);
  }
}

export const passes = (review: string): boolean => review.startsWith('PASS');

/** The chat request that a contender must have committed before it calls the model. */
export const requestBody = (prompt: Prompt): string =>
  JSON.stringify({ model: 'instant', messages: [{ role: 'user', content: prompt.join('') }] });

/** The outside world. It answers at once, so that only the engine is timed. */
export interface Services {
  model(task: number, step: Step): Promise<string>;
  search(task: number): Promise<string>;
}

export function instantServices(): Services & { readonly calls: Readonly<CallCounts> } {
  const calls: CallCounts = { model: 0, tool: 0 };
  return {
    calls,
    model(task, step) {
      calls.model++;
      return Promise.resolve(reply(task, step));
    },
    search(task) {
      calls.tool++;
      return Promise.resolve(searchResult(task));
    },
  };
}
