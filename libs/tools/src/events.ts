import { z } from 'zod';
import { eventType, type EventOf } from '#event-log';

const call = { step: z.string(), stage: z.string(), tool: z.string() };

const Call = z.strictObject({ ...call, purpose: z.string(), input: z.unknown() });

export const toolEvents = {
  'tool/call': eventType(Call.describe('A tool is about to be called.')),
  'tool/result': eventType(
    z.strictObject({ step: z.string(), result: z.unknown() }).describe("The tool's result."),
  ),
  'tool/error': eventType(
    z.strictObject({ ...call, message: z.string() }).describe('The tool failed.'),
  ),
  'tool/copied': eventType(
    Call.extend({
      result: z.unknown(),
      from: z.strictObject({ taskId: z.string(), seq: z.int() }),
    }).describe("A fork's own copy of a finished call. `from` is the call where it was made."),
  ),
  'tool/reused': eventType(
    z
      .strictObject({ step: z.string() })
      .describe('The fork used that copy instead of calling the tool.'),
  ),
};

export type ToolEvent = EventOf<typeof toolEvents>;
