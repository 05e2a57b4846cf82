import { z } from 'zod';
import { stageGraph, type Agent, type Next, type Pipeline, type Run } from '#engine';
import { parseOrRefuse } from '#errors';
import { freshness, madeFrom, publication, PUBLISH, required, type Slot } from '#tasks';
import type { Tool } from '#tools';

const Request = z.strictObject({ release: z.string().min(1).optional() });
const changes: Slot<string[]> = { key: 'changes' };

const announcer: Agent<string[], string> = {
  role: 'announcer',
  tier: 'fast',
  prompt: { version: 1, system: 'Announce these changes, and add nothing.', user: '{changes}' },
  format: 'text',
  replyTokens: () => 400,
  schema: () => z.string().min(1),
  variables: (items) => ({ changes: items.join('\n') }),
  check: (text) => (text.includes('!') ? ['Use no exclamation marks.'] : []),
  extract: (items) => items.join(' '),
};

/** Decides from the folded task alone, so a task can resume anywhere. */
function route({ task }: Run): Next<'read' | 'draft'> {
  if (freshness(task, changes) !== 'current') return { stage: 'read' };
  if (freshness(task, publication) !== 'current') return { stage: 'draft' };
  return { gate: { kind: PUBLISH, title: task.brief, covers: [required(task, publication)] } };
}

export function announcementPipeline(
  changelog: Tool<{ version: string }, string[]>,
  channel: string,
): Pipeline {
  async function read(run: Run): Promise<string> {
    const { release = 'Unreleased' } = Request.parse(run.task.options);
    const content = await run.use(changelog, { version: release }, 'Reading the changelog');
    run.save({ slot: changes, content, by: 'announcer', from: [] });
    return `Found ${content.length} changes`;
  }

  async function draft(run: Run): Promise<string> {
    const source = required(run.task, changes);
    const text = await run.ask(announcer, source.content, 'Announcing the release');
    const destination = run.outlets.find(({ name }) => name === channel)?.destination;
    const content = { renditions: [{ channel, destination, parts: [text] }] };
    run.save({ slot: publication, content, by: 'announcer', from: madeFrom(source) });
    return 'Drafted';
  }

  return {
    target: 'announcement',
    family: 'announcement',
    listing: { label: 'Announcement', labels: {}, stages: ['read', 'draft'], defaults: {} },
    agents: [announcer],
    scenario: null,
    schemas: { request: Request, view: z.object({}) },
    intake: (fields) => ({ options: parseOrRefuse(Request, fields), inputs: [] }),
    advance: stageGraph(
      { read: { status: 'researching', work: read }, draft: { status: 'writing', work: draft } },
      route,
    ),
    view: () => ({}),
  };
}
