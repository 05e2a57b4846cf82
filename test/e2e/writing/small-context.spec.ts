import { beforeEach, describe, expect, it } from '@jest/globals';
import { articleOf, edited, gateOf, promptsOf, sectionOf } from '../../support/articles.js';
import { sharedServer } from '../../support/shared-server.js';
import { harbourTask } from '../../support/sources.js';

const CONTEXT = 4096;

/** About 400 words. */
function page(number: number): string {
  const paragraphs = Array.from({ length: 6 }, (_, row) =>
    ['grain', 'timber', 'salt', 'coal']
      .map(
        (cargo, at) =>
          `The crews of quay ${number * 6 + row} in the harbour unloaded ${100 + number * 7 + at} tonnes of ${cargo} during the last season.`,
      )
      .join(' '),
  );
  return paragraphs.join('\n\n');
}

describe('a model with a context of 4k tokens', () => {
  const scene = sharedServer('sqlite', { LLM_CONTEXT: String(CONTEXT) });
  beforeEach(() => scene.world.model.script({ contextTokens: CONTEXT }));

  it('writes 5,000 words from 200 pages', async () => {
    const text = Array.from({ length: 200 }, (_, number) => page(number)).join('\n\n');
    const task = await scene.server.run(
      harbourTask({ sources: [{ title: 'Harbour yearbook', text }], targetLength: 5000 }),
    );
    expect(gateOf(task)).toBe('publish');
    expect(Math.abs(articleOf(task).length - 5000)).toBeLessThanOrEqual(750);
  });

  it('reviews in parts a section that a person has made too long for it', async () => {
    const before = await scene.server.run();
    const things = 'boats nets ropes sails oars masts hulls decks keels buoys'.split(' ');
    const more = things.flatMap((one) =>
      things.map(
        (other) =>
          `Is there anything that a town would not do to keep its ${one} and its ${other} in good repair, whatever the weather may bring?`,
      ),
    );
    const findings = [{ sentence: 1, code: 'unclear', problem: 'It is vague.' }];
    const content = JSON.stringify({ facts: 5, structure: 5, style: 4, findings });
    scene.world.model.script(
      { role: 'review', containing: more.at(-1), content, contextTokens: CONTEXT },
      { contextTokens: CONTEXT },
    );
    const task = await edited(scene.server, before, 's2', (text) => [text, ...more].join(' '));

    expect(gateOf(task)).toBe('publish');
    const { sentences, scores } = sectionOf(task, 's2');
    const finding = articleOf(task).findings.find(({ code }) => code === 'unclear');
    const lastPart = (await promptsOf(scene.server, task.id, 'review')).find((prompt) =>
      prompt.includes('buoys and its buoys'),
    );
    expect(lastPart).not.toContain('granite');
    expect(lastPart).toContain(`\n1. ${sentences[(finding?.sentence ?? 0) - 1]?.text}`);
    expect(scores?.style).toBe(80);
  });
});
