import { TaskFailure, ToolFailure, type Offer, type Run } from '#engine';
import { readSubject } from '#research';
import type { Task } from '#tasks';
import { estimateTokens, stripMarkers } from '#text';
import { scoutFor } from '../agents/scout/scout.js';
import { SEARCH_TOOLS } from '../craft/settle-scenario.js';
import { isUnusableReply } from '../draft/section-brief.js';
import { worksOnDraft, type Member } from '../scenario.js';
import { assignmentOf, writtenSections } from '../slots.js';
import { roleName, shortened } from '../wording.js';
import { searchOffers, searchOwnBases, type Finds } from './searches.js';
import { toolSource } from './tool-source.js';

/** Searches a role's own bases by program, and then lets its model call its tools. */
export async function lookUp(run: Run, task: Task, member: Member): Promise<Finds> {
  const finds: Finds = { sources: [], problems: [] };
  const assignment = assignmentOf(task);
  const sections = worksOnDraft(member) ? writtenSections(task) : [];
  const texts = sections.map(({ heading, text }) =>
    `${heading}\n${stripMarkers(text.content)}`.trim(),
  );
  await searchOwnBases(run, member, [readSubject(assignment.brief).phrase, ...texts], finds);
  const failure = finds.problems.find(({ failed }) => failed);
  // Without its policies, a reviewer would pass what it is there to stop.
  if (failure)
    throw new TaskFailure(
      'tool_failed',
      `${roleName(member)} could not search its knowledge bases: ${failure.message}`,
    );
  if (!member.tools) return finds;

  const note = (tool: string, message: string, failed = false): void =>
    void finds.problems.push({ tool, message, failed });
  if (run.extractive) {
    note(member.id, `${roleName(member)} needs a model to use its tools.`);
    return finds;
  }
  const names = member.tools.filter((name) => !SEARCH_TOOLS.includes(name));
  const outside = await run.outside(names, (result) => finds.sources.push(toolSource(result)));
  if (outside.length < names.length) {
    const why =
      task.confidential === null
        ? 'their server is off, or they await confirmation'
        : 'the task is confidential';
    note(
      member.id,
      `${names.length - outside.length} of the tools of ${roleName(member)} were not offered: ${why}.`,
    );
  }
  const noting = (offer: Offer): Offer => ({
    ...offer,
    use: (args) =>
      offer.use(args).catch((error: unknown) => {
        if (error instanceof ToolFailure) note(error.tool, error.why, true);
        throw error;
      }),
  });
  const offers = [...searchOffers(run, member, finds), ...outside.map(noting)];
  if (offers.length === 0) return finds;

  const [agent, whole] = [scoutFor(member.id), texts.join('\n\n')];
  // The rest of the context is for what the tools return.
  const share = Math.min(1, run.room(agent) / 3 / Math.max(estimateTokens(whole), 1));
  const draft = shortened(whole, Math.max(1, Math.floor(whole.length * share)));
  const purpose = `${roleName(member)} is looking things up`;
  await run.converse(agent, { assignment, draft }, offers, purpose).catch((error: unknown) => {
    // Only what the tools returned is used, so a model that finds no last words has lost nothing.
    if (!isUnusableReply(error) || finds.sources.length === 0) throw error;
  });
  return finds;
}
