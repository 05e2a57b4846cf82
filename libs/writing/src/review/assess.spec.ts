import { describe, expect, it } from '@jest/globals';
import type { Label } from '#citations';
import type { Critique } from '../agents/reviewer/reviewer.js';
import { sentencesOf } from '../draft/sentences.js';
import { weigh } from './assess.js';
import { finding, type Finding } from './findings.js';

const markdown = 'The wall broke.[E1] It was rebuilt.[E2]';
const draft = { id: 's1', markdown, sentences: sentencesOf(markdown) };

function weighed(
  critique: Partial<Critique>,
  labels: Label[] = ['quoted', 'supported'],
  byProgram: Finding[] = [],
): ReturnType<typeof weigh> {
  const checked = labels.map((label) => ({
    support: { label, judgedBy: 'program', card: null } as const,
    findings: [],
  }));
  const sound = { facts: 5, structure: 5, style: 5, findings: [] };
  return weigh(draft, byProgram, checked, { ...sound, ...critique }, 60);
}

const overstated = (sentence: number, problem = 'Too strong.'): Critique['findings'][number] => ({
  code: 'overstated',
  sentence,
  problem,
});

describe('Weighing a review', () => {
  it("keeps the program's finding, however well the model scores", () => {
    const wrong = finding(draft, 'number_mismatch', 2, 'It is 42.');
    expect(weighed({}, undefined, [wrong])).toEqual({
      findings: [wrong],
      scores: { facts: 75, structure: 100, style: 100 },
    });
  });

  it("drops the model's doubts about the facts of a verbatim quote", () => {
    const findings = [overstated(1), overstated(2)];
    expect(weighed({ findings }).findings).toMatchObject([{ sentence: 2, severity: 'serious' }]);
    expect(weighed({ facts: 1, findings }, ['quoted', 'quoted'])).toMatchObject({
      findings: [],
      scores: { facts: 100 },
    });
  });

  it('makes a finding of a failing score that nothing else explains', () => {
    const { findings } = weighed({ facts: 2, structure: 3, style: 2, findings: [overstated(2)] });
    expect(findings.map(({ code }) => code)).toEqual(['overstated', 'low_style_score']);
  });

  it.each([
    ['', true],
    ['Overstated.', true],
    ['E20', true],
    ['It was rebuilt. [E2]', true],
    ['"Rebuilt" is more than the evidence says.', undefined],
  ])('keeps the complaint %j, and marks it unexplained: %s', (problem, unexplained) => {
    const { findings } = weighed({ style: 1, findings: [overstated(2, problem)] });
    expect(findings.map((one) => [one.severity, one.unexplained])).toEqual([
      ['serious', unexplained],
      ['serious', unexplained],
    ]);
  });

  it('takes the same words under two codes for no explanation', () => {
    const findings = [overstated(2), { ...overstated(1), code: 'off_topic' } as const];
    expect(weighed({ findings }).findings.map((one) => one.unexplained)).toEqual([true, true]);
  });

  it('knows a complaint again in other words, so that its waiver holds', () => {
    const idsOf = (problem: string): string[] =>
      weighed({ findings: [overstated(2, problem)] }).findings.map(({ id }) => id);
    expect(idsOf('It goes too far.')).toEqual([idsOf('Too strong.')[0]]);
  });
});
