import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { inParallel, Standalone, takeTurn, TaskFailure } from '#engine';
import { Refusal } from '#errors';
import type { Caller } from '#event-log';
import { boundedText } from '#rest';
import { readAhead } from './check/read-source.js';
import { judge } from './judge/judge.js';
import { verifyClaim, type Verification } from './verify-claim.js';

const MAX_CLAIMS = 5000;
const MAX_SOURCE_CHARACTERS = 200_000;

export const Claims = z
  .strictObject({
    claims: z
      .array(
        z.strictObject({
          claim: boundedText(10_000),
          // Not trimmed, since the passage's offset is into it.
          source: z
            .string()
            .max(MAX_SOURCE_CHARACTERS, 'is longer than the limit of 200,000 characters')
            .overwrite((text) => text.toWellFormed()),
        }),
      )
      .max(MAX_CLAIMS, 'holds more than the limit of 5,000 claims'),
    useModel: z.boolean().optional().describe('False keeps doubtful claims from the model too.'),
  })
  .meta({ id: 'Claims' });
export type Claims = z.infer<typeof Claims>;

const Item = z.object({
  supported: z.boolean(),
  label: z.enum(['quoted', 'supported', 'unsupported']),
  judgedBy: z.enum(['program', 'model']),
  doubtful: z.boolean().describe('The program is unsure, and no model was asked.'),
  score: z.number().describe("The program's confidence in support, from 0 to 1."),
  mismatches: z.array(z.object({ kind: z.string(), message: z.string(), messageZh: z.string() })),
  passage: z.object({ start: z.int(), quote: z.string() }).nullable(),
});

export const CheckedClaims = z.object({ items: z.array(Item) }).meta({ id: 'CheckedClaims' });
export type CheckedClaims = z.infer<typeof CheckedClaims>;

/** A command, because any model call that it makes is logged. */
export class CheckCitations extends Command<CheckedClaims> {
  constructor(
    readonly request: Claims,
    readonly caller: Caller,
  ) {
    super();
  }
}

@CommandHandler(CheckCitations)
export class CheckCitationsHandler implements ICommandHandler<CheckCitations> {
  constructor(private readonly standalone: Standalone) {}

  async execute({ request, caller }: CheckCitations): Promise<CheckedClaims> {
    const consultation = this.standalone.open(caller, [judge]);
    const asker = {
      ...consultation,
      extractive: consultation.extractive || request.useModel === false,
    };
    // One source at a time, so that each is still remembered when its claim is checked.
    let turn: Promise<void> = Promise.resolve();
    try {
      const items = await inParallel(request.claims, async ({ claim, source }) => {
        await (turn = turn.then(() => readAhead(source)).then(takeTurn));
        return toItem(await verifyClaim(asker, claim, source), source);
      });
      return { items };
    } catch (error) {
      if (!(error instanceof TaskFailure)) throw error;
      throw new Refusal('unavailable', `A doubtful claim could not be judged. ${error.message}`);
    } finally {
      await consultation.finish();
    }
  }
}

function toItem({ span, ...verification }: Verification, source: string): z.infer<typeof Item> {
  const { label, judgedBy, doubtful, score, mismatches } = verification;
  const passage = span && { start: span.start, quote: source.slice(span.start, span.end) };
  return {
    supported: label !== 'unsupported',
    label,
    judgedBy,
    doubtful,
    score,
    mismatches,
    passage,
  };
}
