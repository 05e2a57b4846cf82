import { Refusal } from '#errors';
import { readMarkdown, toMarkdown } from '#manuscript';
import { editSection } from '../../libs/writing/src/editing/section-edits.js';
import { draftInputs } from '../../libs/writing/src/exchange/drafts.js';
import { changesIn } from '../../libs/writing/src/exchange/file-changes.js';
import { manuscriptOf } from '../../libs/writing/src/exchange/manuscript-of.js';
import { writingPipelines } from '../../libs/writing/src/pipelines.js';
import type { Scenario } from '../../libs/writing/src/scenario.js';
import { slots } from '../../libs/writing/src/slots.js';
import { card } from '../support/cards.js';
import { saved, started, taskAfter } from '../support/task-moves.js';
import type { Parser } from './parser.js';
import { MARKDOWN } from './texts.js';

const scenario = { ...(writingPipelines[0]?.scenario as Scenario), layout: 'numbered' } as const;
const FACT = 'The wall broke.';

const task = taskAfter(
  started,
  saved(slots.source('1'), { id: '1', title: 'Report', text: FACT }),
  saved(slots.assignment, { language: 'en' }),
  saved(slots.research, { cards: [card(1, { text: FACT })], read: ['1'], missing: null }),
  saved(slots.outline, {
    title: 'Marl',
    titleCandidates: [],
    sections: [{ id: 's1', heading: 'Storm', keyPoints: [], cards: [], length: 9 }],
  }),
  saved(slots.section('s1'), `${FACT}[E1]\n\n- Boats **sank**.`),
);

const parsers: Omit<Parser, 'refusal'>[] = [
  {
    name: "a person's draft",
    sample: `${MARKDOWN}\n## 01 Storm\n\nBoats sank.\n`,
    read: (text) => draftInputs(text, scenario, undefined),
  },
  {
    name: 'an edited export',
    sample: toMarkdown(manuscriptOf('t1', task, false)),
    read: (text) => changesIn(readMarkdown(text), 't1', task),
  },
  {
    name: 'an edited section',
    sample: `## Storm\n${FACT}[1] It fell.[1, 1][E1] See \`a[2]\`, \\[3] and [1,000].`,
    read: (markdown) => editSection(task, { sectionId: 's1', revision: 1, markdown }),
  },
];

/** What people write of an article. */
export const ARTICLE_PARSERS: readonly Parser[] = parsers.map((one) => ({
  ...one,
  refusal: Refusal,
}));
