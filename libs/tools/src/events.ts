import { z } from 'zod';
import { eventType, type EventOf } from '#event-log';

const call = { step: z.string(), stage: z.string(), tool: z.string() };

const Call = z.strictObject({ ...call, purpose: z.string(), input: z.unknown() });

export const toolEvents = {
  'tool/call': eventType(Call),
  'tool/result': eventType(z.strictObject({ step: z.string(), result: z.unknown() })),
  'tool/error': eventType(z.strictObject({ ...call, message: z.string() })),
  /** A fork's own copy of a finished call. `from` is the call where it was made. */
  'tool/copied': eventType(
    Call.extend({
      result: z.unknown(),
      from: z.strictObject({ taskId: z.string(), seq: z.int() }),
    }),
  ),
  /** The fork's work rests on that copy. */
  'tool/reused': eventType(z.strictObject({ step: z.string() })),
};

export type ToolEvent = EventOf<typeof toolEvents>;
