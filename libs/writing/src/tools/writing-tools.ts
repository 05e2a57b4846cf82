import { z } from 'zod';
import type { DocumentParser } from '#documents';
import { fetchAndParse, fetchUrl, ragSearch, searchLibrary, searchProvider } from '#tools';
import { webSearch, type Library, type Registration } from '#tools';
import type { Web } from '#web';
import { Queries } from '../agents/planner/planner.js';
import { wording } from '../agents/publisher/publisher.js';
import { choice } from '../agents/researcher/researcher.js';
import { selection } from '../agents/selector/selector.js';
import { MOST_SENTENCES } from '../research/buckets.js';
import { RESULTS_IN_A_LOT } from '../search/choose-leads.js';
import { labelByWording, note } from './note.js';
import { plainWording, publishPlan } from './publish-plan.js';
import { matchCards, readResearch } from './read-research.js';
import { scenarioStyle, styleGuide } from './style-guide.js';

/**
 * Where an agent decides a call, the model's schema is that agent's reply. None has a field for a
 * URL, a base or a channel: those come from the task.
 */
export function writingTools(library: Library, web: Web, parser: DocumentParser): Registration[] {
  return [
    {
      contract: ragSearch,
      implementation: searchLibrary(library),
      model: { description: 'Searches the knowledge bases in scope.', parameters: Queries },
    },
    {
      contract: webSearch,
      implementation: searchProvider(web),
      model: { description: 'Searches the web. Each result has an id.', parameters: Queries },
    },
    {
      contract: fetchUrl,
      implementation: fetchAndParse(web, parser),
      model: {
        description: 'Reads search results, named by their ids.',
        parameters: selection(z.string().regex(/^R\d+$/), RESULTS_IN_A_LOT),
      },
    },
    {
      contract: note,
      implementation: labelByWording,
      model: {
        description: 'Keeps sentences as evidence, named by their numbers.',
        parameters: choice(MOST_SENTENCES),
      },
    },
    {
      contract: readResearch,
      implementation: matchCards,
      model: {
        description: 'Gives the evidence that has been kept on each topic.',
        parameters: z.object({ topics: z.array(z.string().max(300)).min(1).max(20) }),
      },
    },
    {
      contract: styleGuide,
      implementation: scenarioStyle,
      model: { description: 'Gives the style to write in.', parameters: z.object({}) },
    },
    {
      contract: publishPlan,
      implementation: plainWording,
      model: {
        description: 'Proposes a title and a summary. Only a person can approve them.',
        parameters: wording(200),
      },
    },
  ];
}
