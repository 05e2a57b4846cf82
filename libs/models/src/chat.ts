import { z } from 'zod';

export type Tier = 'fast' | 'strong';

/** Stands where a model's name would, in calls that the built-in extractive writer answered. */
export const EXTRACTIVE = 'extractive';

/** A request as logged. Each message is in parts, so that repeated material is stored once. */
export const ChatRequest = z.strictObject({
  model: z.string(),
  messages: z.array(
    z.strictObject({ role: z.enum(['system', 'user']), content: z.array(z.string()) }),
  ),
  response_format: z.strictObject({ type: z.literal('json_object') }).optional(),
});
export type ChatRequest = z.infer<typeof ChatRequest>;

export type ChatBody = Omit<ChatRequest, 'messages'> & {
  messages: { role: 'system' | 'user'; content: string }[];
};

/**
 * The body that is sent: its `JSON.stringify` is the bytes on the wire. Sending and auditing both
 * use this one function, and stored requests depend on it, so its output must never change.
 */
export function bodyOf(request: ChatRequest): ChatBody {
  const messages = request.messages.map(({ role, content }) => ({
    role,
    content: content.join(''),
  }));
  return { ...request, messages };
}

export const Reply = z.strictObject({
  /** As the endpoint named it. */
  model: z.string(),
  content: z.string(),
  reasoning: z.string().optional(),
  finishReason: z.string().nullable(),
  /** Absent if the endpoint reported none. */
  tokens: z.strictObject({ input: z.int(), output: z.int(), cached: z.int() }).optional(),
});
export type Reply = z.infer<typeof Reply>;
