import { z } from 'zod';
import { eventType, type EventOf } from '#event-log';

const call = { step: z.string(), stage: z.string(), tool: z.string() };

export const toolEvents = {
  'tool/call': eventType(z.strictObject({ ...call, purpose: z.string(), input: z.unknown() })),
  'tool/result': eventType(z.strictObject({ step: z.string(), result: z.unknown() })),
  'tool/error': eventType(z.strictObject({ ...call, message: z.string() })),
};

export type ToolEvent = EventOf<typeof toolEvents>;
