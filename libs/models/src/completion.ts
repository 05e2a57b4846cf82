import { z } from 'zod';
import type { Reply } from './chat.js';
import { ModelFault } from './faults.js';

// A reply has been paid for, so an odd field must not cost the rest of it.
const text = z
  .string()
  .transform((value) => value.toWellFormed())
  .optional()
  .catch(undefined);
const count = z.int().nonnegative().catch(0);

const Completion = z.object({
  model: text,
  choices: z
    .array(
      z.object({
        finish_reason: text,
        message: z
          .object({ content: text, reasoning_content: text, reasoning: text })
          .optional()
          .catch(undefined),
      }),
    )
    .nullable(),
  usage: z
    .object({
      prompt_tokens: count,
      completion_tokens: count,
      prompt_tokens_details: z.object({ cached_tokens: count }).optional().catch(undefined),
    })
    .optional()
    .catch(undefined),
});

/** Reads the body of a successful response. `asked` is the model that the request named. */
export function readCompletion(body: string, asked: string): Reply {
  const { data } = Completion.safeParse(parseJson(body));
  if (!data) {
    const said = body.trim() || 'an empty body';
    throw new ModelFault('malformed', `The endpoint's answer is not a chat completion: ${said}`);
  }
  const { usage, choices } = data;
  const { message, finish_reason } = choices?.[0] ?? {};
  return {
    model: data.model ?? asked,
    content: message?.content ?? '',
    reasoning: message?.reasoning_content ?? message?.reasoning,
    finishReason: finish_reason ?? null,
    tokens: usage && {
      input: usage.prompt_tokens,
      output: usage.completion_tokens,
      cached: usage.prompt_tokens_details?.cached_tokens ?? 0,
    },
  };
}

function parseJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}
