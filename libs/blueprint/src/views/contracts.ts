import { z } from 'zod';
import { CODES, STAGES, type Code } from '../checks/codes.js';
import { Finding } from '../checks/finding.js';
import { KINDS } from '../kinds/kinds.js';

const stage = z.enum(STAGES);

export const Contracts = z
  .object({
    kinds: z.array(
      z.object({ kind: z.string(), stage, schema: z.record(z.string(), z.unknown()) }),
    ),
    codes: z.array(
      z.object({ code: Finding.shape.code, stage, meaning: z.string(), advice: z.boolean() }),
    ),
  })
  .meta({ id: 'BlueprintContracts' });
export type Contracts = z.infer<typeof Contracts>;

export const contracts = (): Contracts => ({
  kinds: KINDS.map(({ name, stage, contract }) => ({
    kind: name,
    stage,
    schema: z.toJSONSchema(contract),
  })),
  codes: Object.entries(CODES).map(([code, { stage, meaning, advice }]) => ({
    code: code as Code,
    stage,
    meaning,
    advice,
  })),
});
