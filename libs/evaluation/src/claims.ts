import type { CommandBus } from '@nestjs/cqrs';
import { z } from 'zod';
import { CheckCitations, type LabelledClaim } from '#citations';
import { parseJsonLines, readTextFile } from './json-lines.js';
import { EVALUATOR } from './workbench.js';

/** Each command has a token budget of its own, which a whole file could exhaust. */
const BATCH = 50;

const Row = z.object({
  claim: z.string().trim().min(1, 'is blank'),
  source: z.string(),
  supported: z.boolean('must be true or false'),
  set: z
    .string()
    .nullish()
    .transform((set) => set?.trim() || undefined),
});

interface Answer {
  readonly set: string;
  readonly supported: boolean;
  readonly accepted: boolean;
  readonly asked: boolean;
}

export interface ModelScore {
  readonly set: string;
  readonly balancedAccuracy: number;
  /** How many claims the model judged. */
  readonly asked: number;
}

export async function readClaims(path: string): Promise<LabelledClaim[]> {
  return parseJsonLines(path, await readTextFile(path), Row).map(({ value }) => value);
}

/** Scores the check as a task makes it, with a model judging the doubtful claims. */
export async function scoreWithModel(
  commands: CommandBus,
  rows: readonly LabelledClaim[],
  onProgress: (done: number) => void,
): Promise<ModelScore[]> {
  const answers: Answer[] = [];
  while (answers.length < rows.length) {
    const batch = rows.slice(answers.length, answers.length + BATCH);
    const claims = batch.map(({ claim, source }) => ({ claim, source }));
    const { items } = await commands.execute(new CheckCitations({ claims }, EVALUATOR));
    for (const [index, { set = 'all', supported }] of batch.entries()) {
      const item = items[index];
      if (!item) throw new Error('The check left a claim unanswered');
      answers.push({ set, supported, accepted: item.supported, asked: item.judgedBy === 'model' });
    }
    onProgress(answers.length);
  }
  return scoreAnswers(answers);
}

function scoreAnswers(answers: readonly Answer[]): ModelScore[] {
  return [...new Set(answers.map(({ set }) => set))].map((set) => {
    const all = answers.filter((answer) => answer.set === set);
    const recalls = [true, false]
      .map((label) => all.filter(({ supported }) => supported === label))
      .filter((kind) => kind.length > 0)
      .map((kind) => kind.filter((one) => one.accepted === one.supported).length / kind.length);
    return {
      set,
      balancedAccuracy: recalls.reduce((sum, recall) => sum + recall) / recalls.length,
      asked: all.filter(({ asked }) => asked).length,
    };
  });
}
