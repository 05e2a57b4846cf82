import { inParallel, type Run, type Stage } from '#engine';
import { latest } from '#tasks';
import { rewriter } from '../agents/rewriter/rewriter.js';
import { supervisor } from '../agents/supervisor/supervisor.js';
import { isHeldByReview, unansweredRequest } from '../route.js';
import { seriousFindings, slots, writtenSections, type Round } from '../slots.js';
import { count, sectionBrief } from './common.js';

export const rewrite: Stage = {
  status: 'writing',
  async work(run) {
    const { task } = run;
    const previous = latest(task, slots.round)?.content;
    const round = (previous?.number ?? 0) + 1;
    const request = unansweredRequest(task);
    const comment = request?.comment ?? null;
    const findings = isHeldByReview(task) ? seriousFindings(task) : [];
    const named = new Set(findings.map(({ sectionId }) => sectionId));
    if (comment !== null) for (const id of await concernedBy(run, comment, round)) named.add(id);

    const sections = writtenSections(task).filter(({ id }) => named.has(id));
    const rewritten = await inParallel(sections, async (section) => {
      const problems = findings.flatMap((one) => (one.sectionId === section.id ? one.problem : []));
      const text = section.text.content;
      const input = { ...sectionBrief(task, section), text, problems, comment, round };
      return { section, content: await run.ask(rewriter, input, `Rewriting “${section.heading}”`) };
    });

    // Saved together: with only some of them in the log, a crash would pass for a finished round.
    const changed = rewritten.filter(({ section, content }) => content !== section.text.content);
    for (const { section, content } of changed) {
      run.save({
        slot: slots.section(section.id),
        content,
        by: 'rewrite',
        from: section.text.from,
      });
    }
    const content: Round = {
      number: round,
      automatic: (previous?.automatic ?? 0) + (request ? 0 : 1),
      answered: request?.approvalId ?? previous?.answered ?? null,
    };
    run.save({ slot: slots.round, content, by: 'supervisor', from: [] });
    return `Round ${round} changed ${count(changed.length, 'section')}`;
  },
};

async function concernedBy(run: Run, comment: string, round: number): Promise<string[]> {
  const sections = writtenSections(run.task).map(({ id, heading, text }) => ({
    id,
    heading,
    markdown: text.content,
  }));
  const purpose = 'Finding the sections that the request concerns';
  return (await run.ask(supervisor, { comment, sections, round }, purpose)).sections;
}
