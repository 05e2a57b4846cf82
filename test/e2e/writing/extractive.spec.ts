import { describe, expect, it } from '@jest/globals';
import { articleOf, edited, gateOf, sectionOf } from '../../support/articles.js';
import { sharedServer } from '../../support/shared-server.js';
import { harbourTask, teaTask } from '../../support/sources.js';
import { EXTRACTIVE } from '../../support/world.js';

const cases = ['article', 'wechat', 'video_script', 'social_post', 'answer'].flatMap((target) =>
  [undefined, 60, 400].flatMap((targetLength) => [
    { target, targetLength, language: 'en', request: harbourTask },
    { target, targetLength, language: 'zh', request: teaTask },
  ]),
);

describe('without a model', () => {
  const scene = sharedServer('sqlite', EXTRACTIVE);

  it.each(cases)(
    '$target in $language, of length $targetLength, reaches the publish gate in quotes',
    async ({ target, targetLength, language, request }) => {
      const task = await scene.server.run(request({ target, targetLength }));
      expect(gateOf(task)).toBe('publish');
      const article = articleOf(task);
      expect(article).toMatchObject({ language, review: { passed: true } });
      const labels = article.sections.flatMap(({ sentences }) => sentences.map((one) => one.label));
      expect(new Set(labels)).toEqual(new Set(['quoted']));
    },
  );

  it("shortens a person's text on request, though it cites nothing", async () => {
    const { server } = scene;
    const text = 'Welcome aboard. Mind the step. Read on at https://example.org/more';
    const { id } = await edited(server, await server.run(), 's1', () => text);
    await server.client.rewriteSection(id, { sectionId: 's1', instruction: 'Make it shorter' });
    const task = await server.atRest(id);
    expect(task.error).toBeNull();
    expect(sectionOf(task, 's1').sentences).toHaveLength(2);
  });

  it('checks claims by program alone, and says which are in doubt', async () => {
    const source = 'The rebuilding cost 42 million euros.';
    const claims = ['The rebuilding cost 24 million euros.', '重建耗资4200万欧元。'];
    const { items } = await scene.server.client.checkCitations({
      claims: claims.map((claim) => ({ claim, source })),
    });
    expect(items).toMatchObject([
      { supported: false, judgedBy: 'program', doubtful: false },
      { judgedBy: 'program', doubtful: true },
    ]);
  });
});
