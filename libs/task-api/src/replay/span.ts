import { z } from 'zod';

export const Span = z
  .object({
    kind: z
      .enum(['run', 'stage', 'model', 'tool', 'delivery', 'wait'])
      .describe('A run is the work between two waits for people.'),
    seq: z.int().describe('Of the event that began it.'),
    name: z
      .string()
      .describe("The run's number, the stage, role, tool or channel, or the gate or status."),
    startedAt: z.string(),
    endedAt: z.string().nullable().describe('Null if the log holds no end for it.'),
    offsetMs: z.int().describe('From the start of its run.'),
    runMs: z.int().describe("The length of its run so far, or a wait's own."),
    purpose: z.string().nullable(),
    model: z.string().nullable(),
    tokens: z.int().describe('Those of a stage or run are the sum of its calls.'),
    cost: z.number().nullable().describe('Null unless every reply had a price.'),
    retries: z.int().describe('Of a call, the earlier tries. Otherwise, the calls that had any.'),
    reused: z.boolean().describe('A fork took it from its original.'),
    error: z.string().nullable(),
  })
  .meta({ id: 'Span' });
export type Span = z.infer<typeof Span>;

export function newSpan(kind: Span['kind'], name: string, at: { seq: number; ts: string }): Span {
  return {
    kind,
    seq: at.seq,
    name,
    startedAt: at.ts,
    endedAt: null,
    offsetMs: 0,
    runMs: 0,
    purpose: null,
    model: null,
    tokens: 0,
    cost: null,
    retries: 0,
    reused: false,
    error: null,
  };
}
