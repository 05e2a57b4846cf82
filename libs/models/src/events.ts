import { z } from 'zod';
import { eventType, unchanged, type EventOf } from '#event-log';
import { ChatRequest, Reply } from './chat.js';

const call = { step: z.string(), stage: z.string(), role: z.string() };

const Request = z.strictObject({
  ...call,
  /** What the call is for, in words. */
  purpose: z.string(),
  promptVersion: z.int(),
  /** Rises each time a reply was unusable and the question is put again. */
  attempt: z.int(),
  request: ChatRequest,
});

export const modelEvents = {
  'agent/request': eventType(
    Request.describe(
      'A request to a model. There is one for each time that it is sent, committed beforehand.',
    ),
    unchanged,
  ),
  'agent/response': eventType(
    z
      .strictObject({
        step: z.string(),
        stage: z.string(),
        ...Reply.shape,
        /** At the pinned price. Absent without one. */
        cost: z.number().optional(),
      })
      .describe("The model's reply."),
    unchanged,
  ),
  'agent/error': eventType(
    z
      .strictObject({ step: z.string(), message: z.string() })
      .describe('The call failed, and will not be sent again unless the task is retried.'),
  ),
  'system/retry': eventType(
    z
      .strictObject({ ...call, retry: z.int(), delayMs: z.int(), message: z.string() })
      .describe('The call failed, and will be sent again after `delayMs`.'),
  ),
  'agent/copied': eventType(
    Request.extend({
      reply: Reply,
      from: z.strictObject({ taskId: z.string(), seq: z.int() }),
    }).describe(
      "A fork's own copy of an answered call. `from` is the request where it was paid for.",
    ),
    unchanged,
  ),
  'agent/reused': eventType(
    z
      .strictObject({ step: z.string(), model: z.string() })
      .describe('The fork used that copy instead of calling the model.'),
  ),
};

export type ModelEvent = EventOf<typeof modelEvents>;
