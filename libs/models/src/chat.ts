import { z } from 'zod';

/** Stands where a model's name would, in calls that the built-in extractive writer answered. */
export const EXTRACTIVE = 'extractive';

/** A request as logged. Each message is in parts, so that repeated material is stored once. */
export const ChatRequest = z.strictObject({
  model: z.string(),
  messages: z.array(
    z.strictObject({ role: z.enum(['system', 'user']), content: z.array(z.string()) }),
  ),
  max_tokens: z.int().optional(),
  max_completion_tokens: z.int().optional(),
  /** JSON objects that hold the body's other fields. As text, a repeated schema is stored once. */
  fields: z.array(z.string()).optional(),
});
export type ChatRequest = z.infer<typeof ChatRequest>;

export type ChatBody = Omit<ChatRequest, 'messages' | 'fields'> & {
  [field: string]: unknown;
  messages: { role: 'system' | 'user'; content: string }[];
};

/**
 * The body that is sent: its `JSON.stringify` is the bytes on the wire. Sending and auditing both
 * use this one function, and stored requests depend on it, so its output must never change.
 */
export function bodyOf({ fields = [], ...request }: ChatRequest): ChatBody {
  const messages = request.messages.map(({ role, content }) => ({
    role,
    content: content.join(''),
  }));
  return fields.reduce<ChatBody>((body, text) => ({ ...body, ...(JSON.parse(text) as object) }), {
    ...request,
    messages,
  });
}

export const Reply = z.strictObject({
  /** As the endpoint named it. */
  model: z.string(),
  /** The message's text or, if it called a tool, the arguments. */
  content: z.string(),
  reasoning: z.string().optional(),
  finishReason: z.string().nullable(),
  /** Absent if no model answered. */
  tokens: z
    .strictObject({
      input: z.int(),
      output: z.int(),
      cached: z.int(),
      estimated: z
        .literal(true)
        .optional()
        .describe('The endpoint reported no usage, or only half.'),
    })
    .optional(),
});
export type Reply = z.infer<typeof Reply>;
